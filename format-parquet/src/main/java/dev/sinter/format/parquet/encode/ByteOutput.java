package dev.sinter.format.parquet.encode;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.files.io.Words;
import java.util.Arrays;

/** Bytes that grow at their end. At least {@link Words#PADDING} spare bytes follow them in their array. */
public final class ByteOutput {
    /** A page's sizes have 32 bits, and it may grow as it is compressed. */
    private static final int MAX_SIZE = 1 << 30;

    private byte[] bytes = new byte[Words.PADDING];
    private int size;

    public ByteOutput() {}

    public byte[] bytes() {
        return bytes;
    }

    public int size() {
        return size;
    }

    /** Drops all but the first bytes. */
    public void truncate(int length) {
        size = length;
    }

    /** Adds bytes of any contents, and returns where they start. The array may be another afterwards. */
    public int extend(long length) {
        if (length > bytes.length - Words.PADDING - size) {
            grow(size + length);
        }
        size += (int) length;
        return size - (int) length;
    }

    private void grow(long needed) {
        if (needed > MAX_SIZE) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "Parquet cannot hold a row with more than 1 GB in one column. Divide it into several rows.");
        }
        bytes = Arrays.copyOf(bytes, (int) Math.max(needed, Math.min(MAX_SIZE, 2L * size)) + Words.PADDING);
    }

    public void write(byte[] source, int start, int length) {
        int position = extend(length);
        System.arraycopy(source, start, bytes, position, length);
    }

    /** Writes the lowest {@code length} bytes of a number. */
    void writeNumber(long value, int length) {
        int position = extend(length);
        Words.putLong(bytes, position, value);
    }

    void writeVarint(long value) {
        for (; value >= 0x80; value >>>= 7) {
            writeNumber(value | 0x80, 1);
        }
        writeNumber(value, 1);
    }
}
