package dev.sinter.format.parquet.column;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The leaves that have the same nearest array or map above them, or none. Their repetition levels are the same, so only
 * those of the first leaf are decoded, and the others are told how many entries to take.
 */
final class LeafGroup {
    /** A shorter skip does not pay for reading offset indexes. */
    private static final int SEEK_DISTANCE = 1024;

    private static final int SKIP_STEP = 1024;

    private final List<LeafReader> leaves = new ArrayList<>();
    private final Nesting nesting;
    private final BatchBudget budget;
    private @Nullable RepetitionReader repetitions;

    /** The rows of the last batch, whose levels are kept until the next. */
    private int rowsRead;

    LeafGroup(Nesting nesting, BatchBudget budget) {
        this.nesting = nesting;
        this.budget = budget;
    }

    Nesting nesting() {
        return nesting;
    }

    void add(LeafReader leaf) {
        if (leaves.isEmpty() && nesting.repetition() > 0) {
            repetitions = new RepetitionReader(leaf, budget);
        }
        leaves.add(leaf);
    }

    RepetitionReader repetitions() {
        return Objects.requireNonNull(repetitions, "these leaves are not repeated");
    }

    /** Ends the last batch, and returns how many rows the next may have: from 1 to {@code wanted}. */
    int fit(int wanted) throws IOException {
        endBatch();
        int rows = repetitions == null ? wanted : repetitions.findRows(wanted);
        for (int i = 0; i < leaves.size(); i++) {
            int entries = entriesOf(rows);
            int fitting = leaves.get(i).window().fit(entries);
            if (fitting < entries) {
                rows = repetitions == null ? fitting : repetitions.rowsWithin(fitting, rows);
            }
        }
        return rows;
    }

    /** Reads no more rows than {@link #fit} allowed. */
    void read(int rows) throws IOException {
        int entries = entriesOf(rows);
        for (int i = 0; i < leaves.size(); i++) {
            leaves.get(i).read(entries);
        }
        rowsRead = rows;
    }

    /** Moves ahead from one row of the row group to another that it has. */
    void skip(long from, long to) throws IOException {
        endBatch();
        boolean far = to - from > SEEK_DISTANCE;
        if (repetitions == null) {
            for (LeafReader leaf : leaves) {
                if (far && leaf.canSeek()) {
                    leaf.seek(to);
                } else {
                    leaf.skip(to - from);
                }
            }
        } else if (far && gainsBySeeking(to)) {
            for (LeafReader leaf : leaves) {
                leaf.seek(to);
            }
            repetitions.restart();
        } else {
            skipByLevels(repetitions, to - from);
        }
    }

    void expectAllRows() {
        leaves.forEach(leaf -> leaf.chunk().expectAllPages());
    }

    private boolean gainsBySeeking(long row) throws IOException {
        for (LeafReader leaf : leaves) {
            if (!leaf.canSeek()) {
                return false;
            }
        }
        LeafReader first = leaves.get(0);
        return !first.window().holds(first.locate(row).getOffset());
    }

    private void skipByLevels(RepetitionReader levels, long rows) throws IOException {
        long entries = 0;
        for (long rest = rows; rest > 0; ) {
            int step = levels.findRows((int) Math.min(rest, SKIP_STEP));
            leaves.get(0).skip(entriesOf(step));
            entries += entriesOf(step);
            levels.drop(step);
            rest -= step;
        }
        for (int i = 1; i < leaves.size(); i++) {
            leaves.get(i).skip(entries);
        }
    }

    private int entriesOf(int rows) {
        return repetitions == null ? rows : repetitions.rowStarts()[rows];
    }

    private void endBatch() {
        if (repetitions != null && rowsRead > 0) {
            repetitions.drop(rowsRead);
        }
        rowsRead = 0;
        for (int i = 0; i < leaves.size(); i++) {
            leaves.get(i).window().endBatch();
        }
    }
}
