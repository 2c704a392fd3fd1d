package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;

/** Finds one run of bytes in another. At worst that takes the product of their lengths, so it can be cancelled. */
final class ByteSearch {
    private ByteSearch() {}

    /** Returns whether {@code wanted} stands at a position, which may be out of bounds. */
    static boolean standsAt(Slice text, int at, Slice wanted) {
        int size = wanted.length();
        if (at < 0 || size > text.length() - at) {
            return false;
        }
        if (size > Long.BYTES) {
            int from = text.offset() + at;
            return Arrays.equals(
                    text.bytes(), from, from + size, wanted.bytes(), wanted.offset(), wanted.offset() + size);
        }
        for (int i = 0; i < size; i++) {
            if (text.byteAt(at + i) != wanted.byteAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the first position of {@code wanted} from {@code from} on, or -1. */
    static int first(Slice text, Slice wanted, int from, Cancellation cancellation) {
        int size = wanted.length();
        int latest = text.length() - size;
        if (size == 0) {
            return from <= latest ? from : -1;
        }
        // Eight positions are tried at once, by the first and the last byte that a match would have.
        long heads = (wanted.byteAt(0) & 0xFF) * Utf8.ONES;
        long tails = (wanted.byteAt(size - 1) & 0xFF) * Utf8.ONES;
        for (int at = from; at <= latest; at += Long.BYTES) {
            long hits = zeroBytes((text.wordAt(at) ^ heads) | (text.wordAt(at + size - 1) ^ tails));
            for (; hits != 0; hits &= hits - 1) {
                int candidate = at + (Long.numberOfTrailingZeros(hits) >>> 3);
                if (size <= 2 ? candidate <= latest : tryAt(text, candidate, wanted, cancellation)) {
                    return candidate;
                }
            }
        }
        return -1;
    }

    /** Returns the last position of {@code wanted} that is at most {@code latest}, or -1. */
    static int last(Slice text, Slice wanted, int latest, Cancellation cancellation) {
        for (int at = Math.min(latest, text.length() - wanted.length()); at >= 0; at--) {
            if (tryAt(text, at, wanted, cancellation)) {
                return at;
            }
        }
        return -1;
    }

    private static boolean tryAt(Slice text, int at, Slice wanted, Cancellation cancellation) {
        if (wanted.length() > Long.BYTES) {
            cancellation.check();
        }
        return standsAt(text, at, wanted);
    }

    /** Returns the high bit of each byte that is zero. */
    static long zeroBytes(long word) {
        long lowBits = ~Utf8.HIGH_BITS;
        return ~(((word & lowBits) + lowBits) | word | lowBits);
    }
}
