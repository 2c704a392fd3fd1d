package dev.sinter.format.parquet.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.format.parquet.decode.HybridDecoder;
import dev.sinter.format.parquet.page.Page;
import dev.sinter.format.parquet.page.PageWindow;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads the repetition levels of a leaf ahead of its values, to find where rows start. A row may span pages. */
final class RepetitionReader {
    private static final int STEP = 1024;

    private final PageWindow window;
    private final String location;
    private final int batchEntries;
    private final long maxRowEntries;

    /** The levels from the next row on. */
    private int[] levels = {};

    private int size;

    /** Where in them each row starts. The last row is whole only if the chunk has ended. */
    private int[] rowStarts = new int[1];

    private int starts;
    private boolean ended;
    private @Nullable HybridDecoder source;
    private int leftInSource;

    RepetitionReader(LeafReader leaf, BatchBudget budget) {
        this.window = leaf.window();
        this.location = leaf.chunk().file().location();
        this.batchEntries = budget.entries();
        this.maxRowEntries = budget.maxRowEntries();
    }

    int[] levels() {
        return levels;
    }

    /** Returns the first entry of each row that was found, and then the entry after the last. */
    int[] rowStarts() {
        return rowStarts;
    }

    /** Finds as many of the next rows as a batch may have: from 1 to {@code wanted}. */
    int findRows(int wanted) throws IOException {
        while (wholeRows() < wanted && !ended) {
            if (leftInSource == 0 && !window.hasNext()) {
                ended = true;
                rowStarts[starts] = size;
            } else if (wholeRows() > 0 && (size >= batchEntries || (leftInSource == 0 && window.isFull()))) {
                break;
            } else {
                decode();
            }
        }
        if (wholeRows() == 0) {
            throw new DamageException("a repeated column has fewer rows than its row group");
        }
        return Math.min(wanted, wholeRows());
    }

    /** Returns how many of the first {@code rows} rows lie within the first {@code entries}, but at least one. */
    int rowsWithin(int entries, int rows) {
        int found = Arrays.binarySearch(rowStarts, 0, rows + 1, entries);
        return Math.max(1, found >= 0 ? found : ~found - 1);
    }

    /** Forgets the first rows. */
    void drop(int rows) {
        int entries = rowStarts[rows];
        size -= entries;
        starts -= rows;
        System.arraycopy(levels, entries, levels, 0, size);
        for (int i = 0; i < starts; i++) {
            rowStarts[i] = rowStarts[rows + i] - entries;
        }
        rowStarts[starts] = size;
    }

    /** Starts afresh from where the window is, after that has moved to a row of a page that it had not held. */
    void restart() throws IOException {
        Page page = window.current();
        source = page.repetitions();
        source.skip(window.consumed());
        leftInSource = page.entries() - window.consumed();
        size = 0;
        starts = 0;
        ended = false;
    }

    private int wholeRows() {
        return ended ? starts : Math.max(0, starts - 1);
    }

    private void decode() throws IOException {
        if (source == null || leftInSource == 0) {
            Page page = window.loadNext();
            source = page.repetitions();
            leftInSource = page.entries();
        }
        if (size > maxRowEntries) {
            throw ReadErrors.rowTooLarge(location);
        }
        int step = Math.min(leftInSource, STEP);
        if (levels.length < size + step) {
            levels = Arrays.copyOf(levels, size + size / 2 + step);
        }
        if (rowStarts.length <= starts + step) {
            rowStarts = Arrays.copyOf(rowStarts, 2 * starts + step + 1);
        }
        source.read(levels, size, step);
        if (levels[0] != 0) {
            throw new DamageException("a repeated column starts within a row");
        }
        starts = findStarts(levels, size, size + step, rowStarts, starts);
        size += step;
        leftInSource -= step;
    }

    /** Every entry is noted as a start, and only one that is moves the count on, so that there is no branch. */
    private static int findStarts(int[] levels, int from, int to, int[] rowStarts, int starts) {
        for (int i = from; i < to; i++) {
            rowStarts[starts] = i;
            starts += (levels[i] - 1) >>> 31;
        }
        return starts;
    }
}
