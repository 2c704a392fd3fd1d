package dev.sinter.format.orc.scan;

import dev.sinter.files.format.ReadErrors;
import dev.sinter.format.orc.column.ColumnReader;
import dev.sinter.format.orc.column.ColumnReaders;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Some columns of a stripe that move through its rows together, in batches of a bounded size in bytes. */
final class ColumnCursor {
    static final int MAX_BATCH_ROWS = 1024;

    private static final long BYTES_PER_BATCH = 4 << 20;
    /** What each column adds to that, or a very wide table would have batches of a few rows. */
    private static final long BYTES_PER_COLUMN = 4 << 10;

    private static final boolean[] NONE_ABSENT = {};

    private final Stripe stripe;
    private final StructType schema;
    private final Need need;
    private final ColumnReaders readers;
    private final ColumnReader rows;
    private final long budget;
    private long position;
    /** Follows the size of the rows, so that weighing seldom takes more than one try. */
    private int rowsToTry = MAX_BATCH_ROWS;

    ColumnCursor(Stripe stripe, StructType schema, Need need, boolean readWhole) throws IOException {
        this.stripe = stripe;
        this.schema = schema;
        this.need = need;
        this.readers = new ColumnReaders(stripe, readWhole);
        this.rows = readers.rows(schema, need);
        this.budget = BYTES_PER_BATCH + BYTES_PER_COLUMN * readers.columnCount();
    }

    StructVector columns() {
        return (StructVector) rows.vector();
    }

    /** Reads from a row that is not behind the cursor, and returns how many rows fitted: from 1 to {@code wanted}. */
    int read(long row, int wanted) throws IOException {
        if (need.parts().isEmpty()) {
            return wanted;
        }
        moveTo(row);
        int count = fit(wanted);
        rows.read(count, count, NONE_ABSENT);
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
        long weight = rows.weigh(count, count, budget);
        while (weight > budget && count > 1) {
            count /= 2;
            rowsToTry = count;
            weight = rows.weigh(count, count, budget);
        }
        if (weight <= budget / 2) {
            rowsToTry = Math.min(2 * rowsToTry, MAX_BATCH_ROWS);
        } else if (weight > budget) {
            long limit = Math.min(Runtime.getRuntime().maxMemory() / 3, 1 << 30);
            if (rows.weigh(1, 1, limit) > limit) {
                throw ReadErrors.rowTooLarge(stripe.location(), limit);
            }
        }
        return count;
    }

    /** Moves {@code kept} rows of the batch to its start, over the {@code dropped} that come before them. */
    void dropFirst(int dropped, int kept) {
        if (!need.parts().isEmpty()) {
            dropFirst(columns(), schema, need, dropped, kept);
        }
    }

    private static void dropFirst(Vector vector, DataType type, Need need, int dropped, int kept) {
        List<Object> arrays = new ArrayList<>();
        if (vector.hasNulls()) {
            arrays.add(vector.nulls());
        }
        if (vector instanceof LongVector longs) {
            arrays.add(longs.values());
        } else if (vector instanceof DoubleVector doubles) {
            arrays.add(doubles.values());
        } else if (vector instanceof WideDecimalVector decimals) {
            Collections.addAll(arrays, decimals.highs(), decimals.lows());
        } else if (vector instanceof BytesVector strings) {
            // The values of a batch all lie in one array.
            Collections.addAll(arrays, strings.starts(), strings.lengths());
        } else if (vector instanceof CollectionVector collections) {
            Collections.addAll(arrays, collections.offsets(), collections.lengths());
        } else if (vector instanceof StructVector struct && type instanceof StructType fields) {
            for (int i = 0; i < fields.size(); i++) {
                if (!need.part(i).isNothing()) {
                    dropFirst(struct.child(i), fields.field(i).type(), need.part(i), dropped, kept);
                }
            }
        }
        for (Object array : arrays) {
            System.arraycopy(array, dropped, array, 0, kept);
        }
    }
}
