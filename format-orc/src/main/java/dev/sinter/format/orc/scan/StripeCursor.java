package dev.sinter.format.orc.scan;

import dev.sinter.files.columnar.ColumnCursor;
import dev.sinter.files.io.MemoryLimit;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.format.orc.column.ColumnReader;
import dev.sinter.format.orc.column.ColumnReaders;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.types.StructType;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Some columns of a stripe that move through its rows together, in batches of a bounded size in bytes. */
final class StripeCursor implements ColumnCursor {
    private static final int MAX_BATCH_ROWS = 4096;

    private static final long BYTES_PER_BATCH = 4 << 20;
    /** What each column adds to that, or a very wide table would have batches of a few rows. */
    private static final long BYTES_PER_COLUMN = 4 << 10;

    private final Stripe stripe;

    private final ColumnReaders readers;
    private final ColumnReader rows;
    private final long budget;
    private long position;
    /** Follows the size of the rows, so that sizing a batch seldom takes more than one try. */
    private int rowsToTry = MAX_BATCH_ROWS;

    StripeCursor(Stripe stripe, StructType schema, Need need, boolean readWhole) throws IOException {
        this.stripe = stripe;

        this.readers = new ColumnReaders(stripe, readWhole);
        this.rows = readers.rows(schema, need);
        this.budget = BYTES_PER_BATCH + BYTES_PER_COLUMN * readers.columnCount();
    }

    @Override
    public StructVector columns() {
        return (StructVector) rows.vector();
    }

    @Override
    public int read(long row, int wanted, @Nullable Selection selection) throws IOException {
        moveTo(row);
        int count = fit(wanted);
        if (selection == null) {
            rows.read(count, count, ColumnReader.NONE_ABSENT);
        } else {
            selection.cutTo(count);
            rows.readSelected(count, selection);
        }
        position += count;
        return count;
    }

    private void moveTo(long row) throws IOException {
        int groupSize = stripe.tail().rowGroupSize();
        if (groupSize > 0 && row / groupSize > position / groupSize && readers.canSeek()) {
            rows.seek(Math.toIntExact(row / groupSize));
            position = row - row % groupSize;
        }
        if (row > position) {
            rows.skip(row - position);
            position = row;
        }
    }

    private int fit(int wanted) throws IOException {
        int count = Math.min(wanted, rowsToTry);
        long bytes = rows.estimateBytes(count, count, budget);
        while (bytes > budget && count > 1) {
            count /= 2;
            rowsToTry = count;
            bytes = rows.estimateBytes(count, count, budget);
        }
        if (bytes <= budget / 2) {
            rowsToTry = Math.min(2 * rowsToTry, MAX_BATCH_ROWS);
        } else if (bytes > budget && rows.estimateBytes(1, 1, MemoryLimit.bytes()) > MemoryLimit.bytes()) {
            throw ReadErrors.rowTooLarge(stripe.location());
        }
        return count;
    }
}
