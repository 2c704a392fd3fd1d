package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;
import java.util.Arrays;

/** The hybrid of run lengths and bit packing, which holds levels, dictionary ids and some booleans. */
public final class HybridDecoder {
    private final ByteInput input;
    private final int width;

    /** How many numbers the current run still has. */
    private int left;

    private boolean packed;
    private int repeated;
    private long bit;

    public HybridDecoder(ByteInput input, int width) {
        this.input = input;
        this.width = width;
    }

    /** Decodes the ids of a dictionary-encoded page, which start with their width. */
    public static HybridDecoder ofIds(ByteInput input) throws DamageException {
        // A page of nothing but nulls may lack even the width.
        int width = input.remaining() == 0 ? 1 : input.readByte();
        if (width > Integer.SIZE) {
            throw new DamageException("a page has dictionary ids of " + width + " bits");
        }
        return new HybridDecoder(input, width);
    }

    /** Decodes levels in the retired BIT_PACKED encoding, by turning their bits round into one packed run. */
    public static HybridDecoder ofBitPacked(ByteInput input, int width, int count) throws DamageException {
        int length = Math.toIntExact(((long) count * width + 7) >>> 3);
        int start = input.take(length);
        ByteInput turned = ByteInput.allocate(length);
        for (long from = 0; from < (long) count * width; from++) {
            long to = from + width - 1 - 2 * (from % width);
            int set = input.bytes()[start + (int) (from >>> 3)] >>> (7 - (from & 7)) & 1;
            turned.bytes()[(int) (to >>> 3)] |= (byte) (set << (to & 7));
        }
        HybridDecoder decoder = new HybridDecoder(turned, width);
        decoder.startPackedRun((count + 7L) >>> 3);
        return decoder;
    }

    /** Returns another decoder of the same numbers, of which none may have been read yet. */
    public HybridDecoder duplicate() {
        HybridDecoder copy = new HybridDecoder(input.duplicate(), width);
        copy.left = left;
        copy.packed = packed;
        copy.bit = bit;
        return copy;
    }

    public void read(int[] target, int offset, int count) throws DamageException {
        for (int next = offset, end = offset + count; next < end; ) {
            int step = Math.min(run(), end - next);
            if (packed) {
                BitPacking.unpack(input.bytes(), bit, width, target, next, step);
            } else {
                Arrays.fill(target, next, next + step, repeated);
            }
            advance(step);
            next += step;
        }
    }

    public void skip(int count) throws DamageException {
        for (int rest = count; rest > 0; ) {
            int step = Math.min(run(), rest);
            advance(step);
            rest -= step;
        }
    }

    /** Skips the next numbers if they lie in one run of {@code value}, and returns whether they did. */
    public boolean skipRunOf(int value, int count) throws DamageException {
        if (run() < count || packed || repeated != value) {
            return false;
        }
        left -= count;
        return true;
    }

    /** Skips numbers, and returns how many of them are {@code value}. */
    public int skipCounting(int value, int count) throws DamageException {
        int mask = -1 >>> -width;
        int found = 0;
        for (int rest = count; rest > 0; ) {
            int step = Math.min(run(), rest);
            if (packed) {
                for (int i = 0; i < step; i++) {
                    int difference = ((int) BitPacking.wordAt(input.bytes(), bit + (long) i * width) & mask) ^ value;
                    found += (difference - 1) >>> 31;
                }
            } else if (repeated == value) {
                found += step;
            }
            advance(step);
            rest -= step;
        }
        return found;
    }

    private void advance(int count) {
        left -= count;
        bit += (long) count * width;
    }

    /** Returns how many numbers the current run has, having moved on to the next if it had none. */
    private int run() throws DamageException {
        while (left == 0) {
            startRun();
        }
        return left;
    }

    private void startRun() throws DamageException {
        if (width == 0) {
            left = Integer.MAX_VALUE;
            return;
        }
        long header = input.readVarint() & 0xffff_ffffL;
        if ((header & 1) != 0) {
            startPackedRun(header >>> 1);
        } else {
            packed = false;
            left = (int) (header >>> 1);
            repeated = Words.getInt(input.bytes(), input.take((width + 7) >>> 3)) & (-1 >>> -width);
        }
    }

    private void startPackedRun(long groups) throws DamageException {
        long length = groups * width;
        long count = 8 * groups;
        if (length > input.remaining()) {
            // Some writers do not pad the last group.
            length = input.remaining();
            count = 8 * length / width;
        }
        packed = true;
        left = (int) Math.min(count, Integer.MAX_VALUE);
        bit = 8L * input.take(length);
    }
}
