package dev.sinter.format.orc.decode;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;
import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;

/** The integers of format 0.12: short repeats, and bit-packed runs of values, of patched offsets or of differences. */
public final class IntegerRleV2 extends RleDecoder {
    private static final int SHORT_REPEAT = 0;
    private static final int DIRECT = 1;
    private static final int PATCHED_BASE = 2;

    private static final int DELTA = 3;

    private static final int MIN_REPEAT = 3;
    private static final int MAX_PATCHES = 31;

    /** The width in bits that each five-bit code stands for. */
    private static final byte[] WIDTHS = {
        1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 26, 28, 30, 32, 40, 48,
        56, 64
    };

    /** A shorter run is not worth a look of its own. */
    private static final int SHORTEST_PICKED = 64;

    private static final int LONGEST_SHORT_DIRECT = 4;

    /** The most bytes that a short run takes. */
    private static final int SHORT_RUN_BYTES = 2 + LONGEST_SHORT_DIRECT * Long.BYTES;

    /** 1 if the values have signs, and otherwise 0. */
    private final int zigzag;

    private final long[] patches = new long[MAX_PATCHES + 1];

    public IntegerRleV2(StreamInput input, boolean signed) {
        super(input);
        this.zigzag = signed ? 1 : 0;
    }

    @Override
    int decodeRuns(long[] values, int from, int to) throws IOException {
        int at = decodeShortRuns(values, from, to);
        while (at < to) {
            at = decodeShortRuns(values, at + decodeRun(values, at), to);
        }
        return at;
    }

    /**
     * Decodes runs for as long as they have only a few bytes, as most have in sorted keys and in the scales of decimals.
     * This loop keeps its place in a register, and fills a fixed number of slots for each kind of run.
     */
    private int decodeShortRuns(long[] values, int from, int to) {
        byte[] bytes = input.bytes();
        int position = input.position();
        int last = position + input.available() - SHORT_RUN_BYTES;
        int at = from;
        while (at < to && position <= last) {
            long word = Words.getLongBigEndian(bytes, position);
            int header = (int) (word >>> 48);
            int count = lengthOf(header);
            if (header >>> 14 == SHORT_REPEAT) {
                int size = (header >>> 11 & 7) + 1;
                fillRepeat(BitPacking.valueAt(bytes, position + 1, size * Byte.SIZE, zigzag, 0), values, at);
                count = (header >>> Byte.SIZE & 7) + MIN_REPEAT;
                position += 1 + size;
            } else if (header >>> 14 == DIRECT && count <= LONGEST_SHORT_DIRECT) {
                int width = widthOf(header);
                for (int i = 0; i < LONGEST_SHORT_DIRECT; i++) {
                    values[at + i] = BitPacking.valueAt(bytes, position + 2, width, zigzag, i);
                }
                position += 2 + ((count * width + 7) >>> 3);
            } else if (header >>> 9 == DELTA << 5 && (word >>> 32 & 0x8080) == 0) {
                fillStepped(
                        BitPacking.signed(word >>> 40 & 0x7f, zigzag), unzigzag(word >>> 32 & 0x7f), values, at, count);
                position += 4;
            } else {
                break;
            }
            at += count;
        }
        input.advance(position - input.position());
        return at;
    }

    @Override
    int decodeRun(long[] values, int at) throws IOException {
        int header = peekHeader();
        if (header >>> 14 == SHORT_REPEAT) {
            return shortRepeat(header >>> Byte.SIZE, values, at);
        }
        int count = lengthOf(header);
        input.advance(2);
        if (header >>> 14 == DIRECT) {
            BitPacking.unpack(input, widthOf(header), zigzag, values, at, count);
        } else if (header >>> 14 == PATCHED_BASE) {
            patchedBase(widthOf(header), values, at, count);
        } else {
            delta(widthOf(header) == 1 ? 0 : widthOf(header), values, at, count);
        }
        return count;
    }

    /** Every run has at least two bytes. */
    private int peekHeader() throws IOException {
        input.require(2);
        return (int) (Words.getLongBigEndian(input.bytes(), input.position()) >>> 48);
    }

    private static int lengthOf(int header) {
        return (header & 0x1ff) + 1;
    }

    private static int widthOf(int header) {
        return WIDTHS[header >>> 9 & 0x1f];
    }

    @Override
    int nextPackedLength() throws IOException {
        int header = peekHeader();
        return header >>> 14 == DIRECT && lengthOf(header) >= SHORTEST_PICKED ? lengthOf(header) : 0;
    }

    @Override
    int pickPacked(int length, int first, long[] values, Picks picks, int from) throws IOException {
        int width = widthOf(peekHeader());
        input.advance(2);
        int start = BitPacking.take(input, width, length);
        byte[] bytes = input.bytes();
        int[] indexes = picks.indexes();
        int pick = from;
        for (; pick < picks.size() && indexes[pick] - first < length; pick++) {
            values[pick] = BitPacking.valueAt(bytes, start, width, zigzag, indexes[pick] - first);
        }
        return pick;
    }

    private int shortRepeat(int header, long[] values, int at) throws IOException {
        input.advance(1);
        fillRepeat(BitPacking.signed(readBigEndian((header >>> 3 & 7) + 1), zigzag), values, at);
        return (header & 7) + MIN_REPEAT;
    }

    /** Filling the longest repeat, whatever this one's length, leaves no branch to mispredict. */
    private static void fillRepeat(long value, long[] values, int at) {
        for (int i = 0; i < MIN_REPEAT + 7; i++) {
            values[at + i] = value;
        }
    }

    private void patchedBase(int width, long[] values, int at, int count) throws IOException {
        int third = input.readByte();
        int fourth = input.readByte();
        int baseBytes = (third >>> 5) + 1;
        int patchWidth = WIDTHS[third & 0x1f];
        int gapWidth = (fourth >>> 5) + 1;
        int patchCount = fourth & 0x1f;

        long signBit = 1L << (baseBytes * Byte.SIZE - 1);
        long magnitude = readBigEndian(baseBytes);
        long base = (magnitude & signBit) == 0 ? magnitude : -(magnitude & ~signBit);

        BitPacking.unpack(input, width, 0, values, at, count);
        BitPacking.unpack(input, widthThatHolds(patchWidth + gapWidth), 0, patches, 0, patchCount);
        long index = 0;
        for (int i = 0; i < patchCount; i++) {
            index += patches[i] >>> patchWidth;
            if (index >= count) {
                throw new DamageException("a patch lies outside its run");
            }
            values[at + (int) index] |= (patches[i] & ((1L << patchWidth) - 1)) << width;
        }
        for (int i = at; i < at + count; i++) {
            values[i] += base;
        }
    }

    private static int widthThatHolds(int bits) throws DamageException {
        for (int width : WIDTHS) {
            if (width >= bits) {
                return width;
            }
        }
        throw new DamageException("a patch has more than 64 bits");
    }

    private void delta(int width, long[] values, int at, int count) throws IOException {
        long value = BitPacking.signed(input.readVarint(), zigzag);
        long step = unzigzag(input.readVarint());
        if (width == 0) {
            fillStepped(value, step, values, at, count);
        } else {
            addDifferences(value, step, width, values, at, count);
        }
    }

    /** It goes on to a whole number of blocks, as the end of a short loop is mispredicted. */
    private static void fillStepped(long first, long step, long[] values, int at, int count) {
        long value = first;
        for (int block = at; block < at + count; block += 16) {
            for (int i = 0; i < 16; i++) {
                values[block + i] = value;
                value += step;
            }
        }
    }

    private void addDifferences(long first, long step, int width, long[] values, int at, int count) throws IOException {
        long value = first;
        if (count < 2) {
            throw new DamageException("a run of differences is too short");
        }
        values[at] = value;
        value += step;
        values[at + 1] = value;
        BitPacking.unpack(input, width, 0, values, at + 2, count - 2);
        long direction = step < 0 ? -1 : 1;
        for (int i = at + 2; i < at + count; i++) {
            value += direction * values[i];
            values[i] = value;
        }
    }

    private long readBigEndian(int size) throws IOException {
        input.require(size);
        long word = Words.getLongBigEndian(input.bytes(), input.position());
        input.advance(size);
        return word >>> (Long.SIZE - size * Byte.SIZE);
    }
}
