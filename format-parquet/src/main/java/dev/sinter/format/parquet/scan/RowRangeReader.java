package dev.sinter.format.parquet.scan;

import dev.sinter.files.format.FileScan;
import dev.sinter.files.format.RangeReader;
import dev.sinter.format.parquet.column.ColumnReaders;
import dev.sinter.format.parquet.column.RowGroupReader;
import dev.sinter.format.parquet.file.Footer;
import dev.sinter.format.parquet.file.OpenFile;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import dev.sinter.format.parquet.skip.Pruner;
import dev.sinter.format.parquet.skip.RowRange;
import dev.sinter.spi.vector.StructVector;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** Reads those of some rows of a row group that a scan's condition does not rule out. */
final class RowRangeReader implements RangeReader {
    private static final int MAX_BATCH_ROWS = 1024;

    private final OpenFile file;
    private final RowGroupReader reader;
    private final Iterator<RowRange> ranges;

    /** How many rows the current range still has. */
    private long left;

    /** It closes the file, even if it fails to start. */
    RowRangeReader(OpenFile file, Footer footer, FileScan scan, RowGroup group, RowRange rows) throws IOException {
        this.file = file;
        try {
            this.reader = ColumnReaders.open(file, footer.schema(), group, scan.schema(), scan.need());
            List<RowRange> kept = new Pruner(footer, scan).rowsToRead(file, group, rows);
            if (kept.equals(List.of(new RowRange(0, group.getNum_rows())))) {
                reader.expectAllRows();
            }
            this.ranges = kept.iterator();
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    @Override
    public int next() throws IOException {
        if (left == 0) {
            if (!ranges.hasNext()) {
                return 0;
            }
            RowRange range = ranges.next();
            reader.skipTo(range.start());
            left = range.end() - range.start();
        }
        int rows = reader.read((int) Math.min(left, MAX_BATCH_ROWS));
        left -= rows;
        return rows;
    }

    @Override
    public StructVector columns() {
        return reader.columns();
    }

    @Override
    public void close() {
        file.close();
    }
}
