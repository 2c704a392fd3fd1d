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

    /** Hashes three words and some flags at once, into the high bits of the result. */
    static long ofWords(long first, long second, long third, int flags) {
        return combine(flags, first * 0xD6E8FEB86659FD93L + second * 0xC2B2AE3D27D4EB4FL + third * 0x165667B19E3779F9L);
    }
}
