package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;
import java.util.Arrays;

/** DELTA_BYTE_ARRAY: each string is a prefix of the one before, given by its length, and a suffix of its own. */
public final class PrefixedBytes implements BytesDecoder {
    private static final int STEP = 256;

    private final DeltaDecoder prefixLengths;
    private final DeltaDecoder suffixLengths;
    private final ByteInput suffixes;
    private final long maxBytes;
    private byte[] previous = {};
    private int previousLength;

    /** {@code maxBytes} is the most that the values of one call may take once they are put together. */
    public PrefixedBytes(ByteInput input, long maxBytes) throws DamageException {
        this.prefixLengths = DeltaDecoder.ofLengths(input);
        this.suffixLengths = DeltaDecoder.ofLengths(input);
        this.suffixes = input;
        this.maxBytes = maxBytes;
    }

    /** Returns the most bytes that any of the first {@code count} values at a cursor takes from the one before. */
    public static long longestPrefix(ByteInput input, int count) throws DamageException {
        return new DeltaDecoder(input.duplicate(), true).skipToGreatest(count);
    }

    @Override
    public void read(Slices target, int offset, int count) throws DamageException {
        long[] prefixes = prefixLengths.next(count);
        long[] rests = suffixLengths.next(count);
        long total = checkedTotal(prefixes, rests, count);
        if (total > maxBytes) {
            throw new DamageException("the strings of one row take more than " + (maxBytes >> 20) + " MB");
        }
        int start = target.pointAtArena((int) total, offset, count);
        byte[] arena = target.arrays()[offset];
        byte[] source = previous;
        int sourceStart = 0;
        for (int i = 0; i < count; i++) {
            int prefix = (int) prefixes[i];
            int rest = (int) rests[i];
            System.arraycopy(source, sourceStart, arena, start, prefix);
            System.arraycopy(suffixes.bytes(), suffixes.take(rest), arena, start + prefix, rest);
            target.starts()[offset + i] = start;
            target.lengths()[offset + i] = prefix + rest;
            source = arena;
            sourceStart = start;
            start += prefix + rest;
        }
        remember(0, source, sourceStart, start - sourceStart);
    }

    @Override
    public void skip(int count) throws DamageException {
        for (int rest = count; rest > 0; rest -= STEP) {
            int step = Math.min(rest, STEP);
            long[] prefixes = prefixLengths.next(step);
            long[] rests = suffixLengths.next(step);
            checkedTotal(prefixes, rests, step);
            for (int i = 0; i < step; i++) {
                remember((int) prefixes[i], suffixes.bytes(), suffixes.take(rests[i]), (int) rests[i]);
            }
        }
    }

    /** Returns the bytes that some values take, having checked that all their parts exist. */
    private long checkedTotal(long[] prefixes, long[] rests, int count) throws DamageException {
        long total = 0;
        long before = previousLength;
        long available = suffixes.remaining();
        for (int i = 0; i < count; i++) {
            available -= rests[i];
            if (prefixes[i] < 0 || prefixes[i] > before || rests[i] < 0 || available < 0) {
                throw new DamageException("a page has a string with a part that does not exist");
            }
            before = prefixes[i] + rests[i];
            total += before;
        }
        return total;
    }

    /** Makes the previous value its own first {@code kept} bytes, followed by a range. */
    private void remember(int kept, byte[] bytes, int start, int length) {
        previousLength = kept + length;
        if (previous.length < previousLength) {
            previous = Arrays.copyOf(previous, previousLength + previousLength / 2);
        }
        System.arraycopy(bytes, start, previous, kept, length);
    }
}
