package dev.sinter.engine.runtime;

/** Spaces out the checks for cancellation in loops whose steps take nanoseconds. It serves one thread. */
public final class Heartbeat {
    private static final int STEPS_BETWEEN_CHECKS = 1 << 16;

    private final Runnable check;
    private int stepsLeft = STEPS_BETWEEN_CHECKS;

    public Heartbeat(Runnable check) {
        this.check = check;
    }

    public void spend(int steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            stepsLeft = STEPS_BETWEEN_CHECKS;
            check.run();
        }
    }
}
