package dev.sinter.format.orc.scan;

import dev.sinter.files.format.FileScan;
import dev.sinter.files.format.RangeReader;
import dev.sinter.files.skip.RowTest;
import dev.sinter.format.orc.file.OpenFile;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.format.orc.skip.Pruner;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Reads a range of one stripe's rows. The columns that the condition tests come first, in the row groups that are not ruled out. The other columns
 * follow only for a batch in which some row passes, and until then fall behind.
 */
final class StripeReader implements RangeReader {
    private final OpenFile file;
    private final ColumnCursor tested;
    private final ColumnCursor others;
    private final @Nullable RowTest test;
    private final StructVector columns;
    private final BitSet skippedGroups;
    private final long groupSize;
    private final int maxRows;
    private final long end;

    /** The first row that has been neither delivered nor ruled out. */
    private long row;
    /** How many rows the last batch had, and how many more the tested columns held than the others had room for. */
    private int delivered;

    private int held;

    StripeReader(OpenFile file, Stripe stripe, FileScan scan, int maxRows, long from, long to) throws IOException {
        this.file = file;
        Need testedNeed = scan.columns(true);
        Need otherNeed = scan.columns(false);
        this.skippedGroups = new Pruner(scan, stripe.tail()).rowGroupsToSkip(stripe);
        boolean whole = from == 0 && to == stripe.rows() && skippedGroups.isEmpty();
        this.tested = new ColumnCursor(stripe, scan.schema(), testedNeed, whole);
        this.others = new ColumnCursor(stripe, scan.schema(), otherNeed, whole);
        boolean saves = !testedNeed.parts().isEmpty() && !otherNeed.parts().isEmpty();
        this.test = saves ? new RowTest(scan.condition(), tested.columns()) : null;
        this.groupSize = stripe.tail().rowGroupSize();
        this.maxRows = maxRows;
        this.row = from;
        this.end = to;

        @Nullable Vector[] vectors = new Vector[scan.schema().size()];
        for (int column : testedNeed.parts().keySet()) {
            vectors[column] = tested.columns().child(column);
        }
        for (int column : otherNeed.parts().keySet()) {
            vectors[column] = others.columns().child(column);
        }
        this.columns = new StructVector(vectors);
    }

    @Override
    public StructVector columns() {
        return columns;
    }

    @Override
    public int next() throws IOException {
        if (held > 0) {
            tested.dropFirst(delivered, held);
        }
        while (held == 0 || (test != null && !test.anyOf(held))) {
            row += held;
            held = 0;
            int wanted = nextRun();
            if (wanted == 0) {
                return 0;
            }
            held = tested.read(row, wanted);
        }
        delivered = others.read(row, held);
        row += delivered;
        held -= delivered;
        return delivered;
    }

    @Override
    public void close() {
        file.close();
    }

    /** Moves past row groups that are ruled out, and returns how many rows the next batch may have. */
    private int nextRun() {
        long stop = end;
        if (!skippedGroups.isEmpty() && row < end) {
            int group = skippedGroups.nextClearBit(Math.toIntExact(row / groupSize));
            row = Math.max(row, group * groupSize);
            int nextSkipped = skippedGroups.nextSetBit(group);
            stop = nextSkipped < 0 ? end : Math.min(end, nextSkipped * groupSize);
        }
        return (int) Math.max(0, Math.min(maxRows, stop - row));
    }
}
