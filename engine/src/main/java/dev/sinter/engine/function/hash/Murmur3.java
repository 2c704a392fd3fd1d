package dev.sinter.engine.function.hash;

import dev.sinter.engine.runtime.Slice;

/** The 32-bit MurmurHash3, with Spark's own treatment of the bytes after the last whole word. */
public final class Murmur3 {
    private Murmur3() {}

    public static int of(int value, int seed) {
        return finish(mix(seed, value), Integer.BYTES);
    }

    public static int of(long value, int seed) {
        return finish(mix(mix(seed, (int) value), (int) (value >>> 32)), Long.BYTES);
    }

    public static int of(Slice value, int seed) {
        int length = value.length();
        int hash = seed;
        int at = 0;
        for (; at <= length - Integer.BYTES; at += Integer.BYTES) {
            hash = mix(hash, value.intAt(at));
        }
        for (; at < length; at++) {
            hash = mix(hash, value.byteAt(at));
        }
        return finish(hash, length);
    }

    private static int mix(int hash, int word) {
        int scrambled = Integer.rotateLeft(word * 0xCC9E2D51, 15) * 0x1B873593;
        return Integer.rotateLeft(hash ^ scrambled, 13) * 5 + 0xE6546B64;
    }

    private static int finish(int hash, int length) {
        int mixed = hash ^ length;
        mixed = (mixed ^ (mixed >>> 16)) * 0x85EBCA6B;
        mixed = (mixed ^ (mixed >>> 13)) * 0xC2B2AE35;
        return mixed ^ (mixed >>> 16);
    }
}
