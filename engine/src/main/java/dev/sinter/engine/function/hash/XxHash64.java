package dev.sinter.engine.function.hash;

import dev.sinter.engine.runtime.Slice;

/** The 64-bit xxHash of little-endian bytes. */
public final class XxHash64 {
    private static final long PRIME_1 = 0x9E3779B185EBCA87L;
    private static final long PRIME_2 = 0xC2B2AE3D27D4EB4FL;
    private static final long PRIME_3 = 0x165667B19E3779F9L;
    private static final long PRIME_4 = 0x85EBCA77C2B2AE63L;
    private static final long PRIME_5 = 0x27D4EB2F165667C5L;
    private static final int STRIPE = 4 * Long.BYTES;

    private XxHash64() {}

    public static long of(int value, long seed) {
        return finish(mixInt(seed + PRIME_5 + Integer.BYTES, value));
    }

    public static long of(long value, long seed) {
        return finish(mixLong(seed + PRIME_5 + Long.BYTES, value));
    }

    public static long of(Slice value, long seed) {
        int length = value.length();
        int at = length - length % STRIPE;
        long hash = (at == 0 ? seed + PRIME_5 : ofStripes(value, at, seed)) + length;
        for (; at <= length - Long.BYTES; at += Long.BYTES) {
            hash = mixLong(hash, value.longAt(at));
        }
        if (at <= length - Integer.BYTES) {
            hash = mixInt(hash, value.intAt(at));
            at += Integer.BYTES;
        }
        for (; at < length; at++) {
            hash = Long.rotateLeft(hash ^ ((value.byteAt(at) & 0xFF) * PRIME_5), 11) * PRIME_1;
        }
        return finish(hash);
    }

    private static long ofStripes(Slice value, int end, long seed) {
        long first = seed + PRIME_1 + PRIME_2;
        long second = seed + PRIME_2;
        long third = seed;
        long fourth = seed - PRIME_1;
        for (int at = 0; at < end; at += STRIPE) {
            first = round(first, value.longAt(at));
            second = round(second, value.longAt(at + 8));
            third = round(third, value.longAt(at + 16));
            fourth = round(fourth, value.longAt(at + 24));
        }
        long hash = Long.rotateLeft(first, 1)
                + Long.rotateLeft(second, 7)
                + Long.rotateLeft(third, 12)
                + Long.rotateLeft(fourth, 18);
        return merge(merge(merge(merge(hash, first), second), third), fourth);
    }

    private static long round(long lane, long word) {
        return Long.rotateLeft(lane + word * PRIME_2, 31) * PRIME_1;
    }

    private static long merge(long hash, long lane) {
        return (hash ^ round(0, lane)) * PRIME_1 + PRIME_4;
    }

    private static long mixLong(long hash, long word) {
        return Long.rotateLeft(hash ^ round(0, word), 27) * PRIME_1 + PRIME_4;
    }

    private static long mixInt(long hash, int word) {
        return Long.rotateLeft(hash ^ (Integer.toUnsignedLong(word) * PRIME_1), 23) * PRIME_2 + PRIME_3;
    }

    private static long finish(long hash) {
        long mixed = (hash ^ (hash >>> 33)) * PRIME_2;
        mixed = (mixed ^ (mixed >>> 29)) * PRIME_3;
        return mixed ^ (mixed >>> 32);
    }
}
