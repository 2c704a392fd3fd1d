package dev.sinter.format.orc.decode;

import dev.sinter.files.format.DamageException;
import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;

/** The integers of format 0.12: short repeats, and bit-packed runs of values, of patched offsets or of differences. */
public final class IntegerRunsV2 extends RunDecoder {
    private static final int SHORT_REPEAT = 0;
    private static final int DIRECT = 1;
    private static final int PATCHED_BASE = 2;

    private static final int MIN_REPEAT = 3;
    private static final int MAX_PATCHES = 31;

    /** The width in bits that each five-bit code stands for. */
    private static final byte[] WIDTHS = {
        1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 26, 28, 30, 32, 40, 48,
        56, 64
    };

    private final boolean signed;
    private final long[] patches = new long[MAX_PATCHES];

    public IntegerRunsV2(StreamInput input, boolean signed) {
        super(input);
        this.signed = signed;
    }

    @Override
    int decodeRun(long[] values, int at) throws IOException {
        // Every run has at least two bytes.
        input.require(2);
        int header = input.bytes()[input.position()] & 0xff;
        if (header >>> 6 == SHORT_REPEAT) {
            input.advance(1);
            return shortRepeat(header, values, at);
        }
        int count = ((header & 1) << 8 | (input.bytes()[input.position() + 1] & 0xff)) + 1;
        int widthCode = header >>> 1 & 0x1f;
        input.advance(2);
        switch (header >>> 6) {
            case DIRECT -> direct(WIDTHS[widthCode], values, at, count);
            case PATCHED_BASE -> patchedBase(WIDTHS[widthCode], values, at, count);
            default -> delta(widthCode == 0 ? 0 : WIDTHS[widthCode], values, at, count);
        }
        return count;
    }

    private int shortRepeat(int header, long[] values, int at) throws IOException {
        long stored = readBigEndian((header >>> 3 & 7) + 1);
        long value = signed ? unzigzag(stored) : stored;
        // Filling the longest repeat, whatever this one's length, leaves no branch to mispredict.
        for (int i = 0; i < MIN_REPEAT + 7; i++) {
            values[at + i] = value;
        }
        return (header & 7) + MIN_REPEAT;
    }

    private void direct(int width, long[] values, int at, int count) throws IOException {
        BitPacking.unpack(input, width, values, at, count);
        if (signed) {
            for (int i = at; i < at + count; i++) {
                values[i] = unzigzag(values[i]);
            }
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

        BitPacking.unpack(input, width, values, at, count);
        BitPacking.unpack(input, widthThatHolds(patchWidth + gapWidth), patches, 0, patchCount);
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
        long stored = input.readVarint();
        long value = signed ? unzigzag(stored) : stored;
        long step = unzigzag(input.readVarint());
        if (width == 0) {
            for (int i = at; i < at + count; i++) {
                values[i] = value;
                value += step;
            }
            return;
        }
        if (count < 2) {
            throw new DamageException("a run of differences is too short");
        }
        values[at] = value;
        value += step;
        values[at + 1] = value;
        BitPacking.unpack(input, width, values, at + 2, count - 2);
        long direction = step < 0 ? -1 : 1;
        for (int i = at + 2; i < at + count; i++) {
            value += direction * values[i];
            values[i] = value;
        }
    }

    private long readBigEndian(int size) throws IOException {
        input.require(size);
        long word = Words.bigEndian(input.bytes(), input.position());
        input.advance(size);
        return word >>> (Long.SIZE - size * Byte.SIZE);
    }
}
