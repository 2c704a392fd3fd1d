package dev.sinter.engine.runtime;

/** The hash of the engine's own tables. It never shows in a result. */
public final class Hashing {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    public static long combine(long hash, long word) {
        long mixed = (hash ^ word) * GOLDEN_RATIO;
        return mixed ^ (mixed >>> 32);
    }

    public static int finish(long hash) {
        return (int) ((hash * GOLDEN_RATIO) >>> 32);
    }
}
