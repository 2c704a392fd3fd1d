package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;
import java.util.stream.LongStream;

/**
 * Expands a block of snappy: its size, and then elements that are each some literal bytes or a copy of earlier output.
 *
 * <p>In columns of numbers and short strings the two kinds alternate at random, every few bytes, and a branch between
 * them is mispredicted all the time. So the block is put into the output's array, where both kinds are the same move of
 * two words from a position that is worked out by arithmetic.
 */
public final class SnappyDecoder {
    private static final int LITERAL = 0;
    private static final int NEAR_COPY = 1;
    private static final int COPY = 2;
    private static final int FAR_COPY = 3;

    /** A literal's tag gives lengths up to this. The four above it give the bytes in which the length follows. */
    private static final int LONGEST_IN_TAG = 60;

    private static final int SHORT_ELEMENT = 2 * Long.BYTES;

    /** The bytes between the output and the block, for a move of whole words to spill into. */
    private static final int GAP = SHORT_ELEMENT;

    /**
     * What each tag means. From the lowest bit: 8 bits of the element's size in the block, 8 of its length, 16 to add to
     * its offset, and 16 that mask the offset in the bytes after the tag. The sign is set for a literal, whose offset is
     * given as one word so that it passes for a copy that does not overlap itself.
     */
    private static final long[] TAGS =
            LongStream.range(0, 256).map(SnappyDecoder::describe).toArray();

    private SnappyDecoder() {}

    /** Returns how many bytes the target needs after the output, besides {@link Words#PADDING}. */
    public static int workSpace(int length) {
        return GAP + length;
    }

    /** Expands a block into exactly {@code size} bytes, and returns that size. */
    public static int decode(byte[] source, int start, int length, byte[] target, int offset, int size)
            throws DamageException {
        int blockStart = offset + size + GAP;
        System.arraycopy(source, start, target, blockStart, length);
        ByteInput block = new ByteInput(target, blockStart, blockStart + length);
        if (block.readVarint() != size
                || !expand(target, block.position(), blockStart + length, offset, offset + size)) {
            throw new DamageException("a snappy page is damaged");
        }
        return size;
    }

    /** Returns false unless the elements fill the output exactly. */
    private static boolean expand(byte[] bytes, int in, int inEnd, int outStart, int outEnd) {
        int out = outStart;
        while (in < inEnd && out < outEnd) {
            int word = Words.getInt(bytes, in);
            long tag = TAGS[word & 0xff];
            int literal = (int) (tag >> 63);
            int next = in + ((int) tag & 0xff);
            int length = (int) tag >>> 8 & 0xff;
            int offset = ((word >>> 8) & (int) (tag >>> 32) & 0xffff) + ((int) tag >>> 16);
            int from = out - offset + ((in + 1 + Long.BYTES - out) & literal);
            if (length <= SHORT_ELEMENT && offset >= Long.BYTES && from >= outStart) {
                Words.putLong(bytes, out, Words.getLong(bytes, from));
                Words.putLong(bytes, out + Long.BYTES, Words.getLong(bytes, from + Long.BYTES));
            } else if (literal != 0) {
                if (length > LONGEST_IN_TAG) {
                    int lengthBytes = length - LONGEST_IN_TAG;
                    length = (Words.getInt(bytes, from) & (-1 >>> (Integer.SIZE - Byte.SIZE * lengthBytes))) + 1;
                    from += lengthBytes;
                    next = from + length;
                }
                if (length <= 0 || length > outEnd - out || length > inEnd - from) {
                    return false;
                }
                System.arraycopy(bytes, from, bytes, out, length);
            } else {
                offset = (word & 3) == FAR_COPY ? Words.getInt(bytes, in + 1) : offset;
                if (offset <= 0 || offset > out - outStart || length > outEnd - out) {
                    return false;
                }
                repeat(bytes, out, offset, length);
            }
            out += length;
            in = next;
        }
        return in == inEnd && out == outEnd;
    }

    /** Copies from {@code offset} bytes back, which may reach what the copy itself has written. */
    private static void repeat(byte[] bytes, int out, int offset, int length) {
        int end = out + length;
        // Each move doubles the stretch that repeats, until that is a whole word.
        for (; offset < Long.BYTES && out < end; out += offset, offset *= 2) {
            Words.putLong(bytes, out, Words.getLong(bytes, out - offset));
        }
        for (; out < end; out += Long.BYTES) {
            Words.putLong(bytes, out, Words.getLong(bytes, out - offset));
        }
    }

    private static long describe(long tag) {
        long length = (tag >>> 2) + 1;
        return switch ((int) tag & 3) {
            case LITERAL -> pack(1 + length, length, Long.BYTES, 0) | Long.MIN_VALUE;
            case NEAR_COPY -> pack(2, (tag >>> 2 & 7) + 4, tag >>> 5 << 8, 0xff);
            case COPY -> pack(3, length, 0, 0xffff);
            default -> pack(5, length, 0, 0);
        };
    }

    private static long pack(long size, long length, long offset, long offsetMask) {
        return size | length << 8 | offset << 16 | offsetMask << 32;
    }
}
