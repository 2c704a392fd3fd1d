package dev.sinter.files.columnar;

import dev.sinter.files.format.RangeReader;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;

/** For a scan that needs no column, of a file whose footer has said how many rows there are. */
public final class CountingReader implements RangeReader {
    private static final int BATCH_ROWS = 1024;

    private final StructVector columns = new StructVector(new Vector[0]);
    private long left;

    public CountingReader(long rows) {
        this.left = rows;
    }

    @Override
    public int next() {
        int rows = (int) Math.min(left, BATCH_ROWS);
        left -= rows;
        return rows;
    }

    @Override
    public StructVector columns() {
        return columns;
    }
}
