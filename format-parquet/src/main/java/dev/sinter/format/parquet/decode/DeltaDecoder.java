package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;

/**
 * DELTA_BINARY_PACKED: a first value, and then blocks of differences. A block has a least difference, and miniblocks
 * that pack the rest in widths of their own.
 */
public final class DeltaDecoder implements LongDecoder {
    /** Far more than any writer uses. It keeps the count that a few bytes can claim in proportion to them. */
    private static final int MAX_BLOCK_SIZE = 1 << 16;

    private static final int BITS_IN_ONE_LOAD = 57;
    private static final int STEP = 256;

    private final ByteInput input;
    private final boolean narrow;
    private final int miniblocks;
    private final int miniblockSize;

    /** How many values are yet to be given, in all and from the current miniblock. */
    private int left;

    private int leftInMiniblock;
    private int miniblocksLeft;
    private int nextWidthPosition;
    private long minDelta;
    private int width;
    private long bit;
    private long last;
    private long[] scratch = {};

    /** {@code narrow} says that the values have 32 bits, and that their sums wrap round accordingly. */
    public DeltaDecoder(ByteInput input, boolean narrow) throws DamageException {
        this.input = input;
        this.narrow = narrow;
        // A page of nothing but nulls may lack even the header.
        boolean empty = input.remaining() == 0;
        long blockSize = empty ? 8 : input.readVarint();
        long parts = empty ? 1 : input.readVarint();
        long count = empty ? 0 : input.readVarint();
        if (blockSize <= 0
                || blockSize > MAX_BLOCK_SIZE
                || parts <= 0
                || parts > blockSize
                || blockSize % (8 * parts) != 0
                || count < 0
                || count > Integer.MAX_VALUE) {
            throw new DamageException("a page of deltas has a bad header");
        }
        this.miniblocks = (int) parts;
        this.miniblockSize = (int) (blockSize / parts);
        this.left = (int) count;
        // The first value is given as a miniblock of its own, with no bits.
        this.minDelta = empty ? 0 : input.readZigZag();
        this.leftInMiniblock = 1;
    }

    /** Returns a decoder of the lengths at a cursor, and moves the cursor to what follows them. */
    static DeltaDecoder ofLengths(ByteInput input) throws DamageException {
        DeltaDecoder lengths = new DeltaDecoder(input.duplicate(), true);
        DeltaDecoder walker = new DeltaDecoder(input, true);
        for (walker.left--; walker.left > 0; walker.left -= walker.miniblockSize) {
            walker.startMiniblock();
        }
        return lengths;
    }

    @Override
    public void read(long[] target, int offset, int count) throws DamageException {
        if (count > left) {
            throw new DamageException("a page has fewer deltas than values");
        }
        int end = offset + count;
        for (int next = offset; next < end; ) {
            if (leftInMiniblock == 0) {
                startMiniblock();
            }
            int step = Math.min(leftInMiniblock, end - next);
            addUp(target, next, next + step);
            leftInMiniblock -= step;
            left -= step;
            next += step;
        }
        for (int i = offset; narrow && i < end; i++) {
            target[i] = (int) target[i];
        }
    }

    /** Reads values into an array that is valid until the next call. */
    long[] next(int count) throws DamageException {
        if (scratch.length < count) {
            scratch = new long[count + count / 8];
        }
        read(scratch, 0, count);
        return scratch;
    }

    @Override
    public void skip(int count) throws DamageException {
        for (int rest = count; rest > 0; rest -= STEP) {
            next(Math.min(rest, STEP));
        }
    }

    /** Skips at most {@code count} values, and returns the greatest of them and 0. */
    long skipToGreatest(int count) throws DamageException {
        long greatest = 0;
        for (int rest = Math.min(count, left); rest > 0; rest -= STEP) {
            int step = Math.min(rest, STEP);
            long[] values = next(step);
            for (int i = 0; i < step; i++) {
                greatest = Math.max(greatest, values[i]);
            }
        }
        return greatest;
    }

    private void addUp(long[] target, int from, int to) {
        byte[] bytes = input.bytes();
        long mask = width == 0 ? 0 : -1L >>> -width;
        long value = last;
        long at = bit;
        for (int i = from; i < to; i++, at += width) {
            long bits = BitPacking.wordAt(bytes, at);
            if (width > BITS_IN_ONE_LOAD) {
                bits |= BitPacking.wordAt(bytes, at + Integer.SIZE) << Integer.SIZE;
            }
            value += minDelta + (bits & mask);
            target[i] = value;
        }
        last = value;
        bit = at;
    }

    private void startMiniblock() throws DamageException {
        if (miniblocksLeft == 0) {
            minDelta = input.readZigZag();
            nextWidthPosition = input.take(miniblocks);
            miniblocksLeft = miniblocks;
        }
        miniblocksLeft--;
        width = input.bytes()[nextWidthPosition++] & 0xff;
        if (width > Long.SIZE) {
            throw new DamageException("a page has deltas of " + width + " bits");
        }
        // Some writers do not pad the last miniblock.
        int needed = (Math.min(left, miniblockSize) * width + 7) >>> 3;
        bit = 8L * input.take(Math.max(needed, Math.min(miniblockSize / 8 * width, input.remaining())));
        leftInMiniblock = miniblockSize;
    }
}
