package dev.sinter.engine.runtime;

/** Carries a failure from the thread that met it to the one that waits for the work. */
public final class Throwables {
    private Throwables() {}

    /**
     * Throws a failure as it is, even a checked one, which a callback in Kotlin or Scala can throw. The result only lets
     * a caller write {@code throw}.
     */
    @SuppressWarnings("unchecked") // The cast is erased, which is the point.
    public static <T extends Throwable> RuntimeException rethrow(Throwable failure) throws T {
        throw (T) failure;
    }
}
