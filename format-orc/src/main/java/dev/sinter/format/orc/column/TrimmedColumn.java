package dev.sinter.format.orc.column;

import dev.sinter.spi.vector.BytesVector;
import java.io.IOException;

/** A {@code char(n)} column without its trailing spaces. */
final class TrimmedColumn implements ColumnReader {
    private final ColumnReader stored;
    private final BytesVector vector = new BytesVector();
    private int[] lengths = {};

    TrimmedColumn(ColumnReader stored) {
        this.stored = stored;
    }

    @Override
    public BytesVector vector() {
        return vector;
    }

    @Override
    public long estimateBytes(long slots, long entries, long limit) throws IOException {
        return stored.estimateBytes(slots, entries, limit);
    }

    @Override
    public void read(int slots, int entries, boolean[] absent) throws IOException {
        stored.read(slots, entries, absent);
        BytesVector source = (BytesVector) stored.vector();
        if (lengths.length < source.lengths().length) {
            lengths = new int[source.lengths().length];
        }
        for (int i = 0; i < slots; i++) {
            int length = source.lengths()[i];
            while (length > 0 && source.arrays()[i][source.starts()[i] + length - 1] == ' ') {
                length--;
            }
            lengths[i] = length;
        }
        vector.setValues(source.arrays(), source.starts(), lengths);
        vector.setNulls(source.hasNulls(), source.nulls());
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
