package dev.sinter.format.orc.column;

import dev.sinter.spi.vector.BytesVector;
import java.io.IOException;
import java.util.Arrays;

/** A {@code char(n)} column from a writer that leaves out the trailing spaces, which this puts back. */
final class PaddedColumn implements ColumnReader {
    private final ColumnReader stored;
    private final int length;
    private final BytesVector vector = new BytesVector();
    private byte[] text = {};

    PaddedColumn(ColumnReader stored, int length) {
        this.stored = stored;
        this.length = length;
    }

    @Override
    public BytesVector vector() {
        return vector;
    }

    @Override
    public long estimateBytes(long slots, long entries, long limit) throws IOException {
        long bytes = stored.estimateBytes(slots, entries, limit);
        return bytes > limit ? bytes : 2 * bytes + slots * length;
    }

    @Override
    public void read(int slots, int entries, boolean[] absent) throws IOException {
        stored.read(slots, entries, absent);
        BytesVector source = (BytesVector) stored.vector();
        long room = 0;
        for (int i = 0; i < slots; i++) {
            room += (long) source.lengths()[i] + length;
        }
        if (text.length < room) {
            text = new byte[Math.toIntExact(room)];
        }
        DirectBytesColumn.prepare(vector, slots, text);
        vector.setNulls(source.hasNulls(), source.nulls());
        for (int i = 0, start = 0; i < slots; i++) {
            int size = source.lengths()[i];
            System.arraycopy(source.arrays()[i], source.starts()[i], text, start, size);
            int padded = size + Math.max(0, length - characters(start, size));
            Arrays.fill(text, start + size, start + padded, (byte) ' ');
            vector.starts()[i] = start;
            vector.lengths()[i] = padded;
            start += padded;
        }
    }

    private int characters(int start, int size) {
        int count = 0;
        for (int i = start; i < start + size; i++) {
            count += (text[i] & 0xc0) == 0x80 ? 0 : 1;
        }
        return count;
    }

    @Override
    public void skip(long entries) throws IOException {
        stored.skip(entries);
    }

    @Override
    public void seek(int rowGroup) throws IOException {
        stored.seek(rowGroup);
    }
}
