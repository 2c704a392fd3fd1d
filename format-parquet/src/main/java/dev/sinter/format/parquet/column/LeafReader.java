package dev.sinter.format.parquet.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.decode.HybridDecoder;
import dev.sinter.format.parquet.page.Chunk;
import dev.sinter.format.parquet.page.Page;
import dev.sinter.format.parquet.page.PageReader;
import dev.sinter.format.parquet.page.PageWindow;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.shaded.parquet.format.PageLocation;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the entries of one leaf: their definition levels and, if they are needed, their values. */
final class LeafReader {
    private static final int STEP = 1024;

    private final Chunk chunk;
    private final PageWindow window;
    private final DefinitionLevels definitions;
    private final @Nullable ValueReader values;
    private @Nullable List<PageLocation> locations;

    /** {@code budget} is how many bytes of pages a batch may hold beyond its first. */
    LeafReader(Chunk chunk, boolean needsValues, long budget) throws DamageException {
        FileColumn.Leaf leaf = chunk.leaf();
        PageReader pages = new PageReader(chunk, needsValues);
        this.chunk = chunk;
        this.values = needsValues ? new ValueReader(chunk, pages) : null;
        this.window =
                new PageWindow(pages, chunk.file().buffers(), values != null && values.leavesValuesInPages(), budget);
        this.definitions = new DefinitionLevels(leaf.definitionLevel());
    }

    Chunk chunk() {
        return chunk;
    }

    PageWindow window() {
        return window;
    }

    DefinitionLevels definitions() {
        return definitions;
    }

    ValueReader values() {
        return Objects.requireNonNull(values, "only the levels of this leaf are read");
    }

    void read(int entries) throws IOException {
        definitions.startBatch(entries);
        if (values != null) {
            values.startBatch(entries);
        }
        for (int rest = entries; rest > 0; ) {
            Page page = window.current();
            int step = Math.min(rest, page.entries() - window.consumed());
            boolean gaps = definitions.read(page.definitions(), step);
            if (values != null) {
                values.read(page, gaps ? definitions.countAtLeast(chunk.leaf().definitionLevel(), step) : step);
            }
            window.consume(step);
            rest -= step;
        }
    }

    /** Passes over entries. Only the page in which that ends is expanded, and no value is converted. */
    void skip(long entries) throws IOException {
        int rest = (int) window.skipPages(entries);
        if (rest > 0) {
            Page page = window.current();
            int present = page.definitions().skipCounting(chunk.leaf().definitionLevel(), rest);
            if (values != null) {
                values.skip(page, present);
            }
            window.consume(rest);
        }
        window.endBatch();
    }

    /** Returns whether the chunk has an offset index, which the first call reads. */
    boolean canSeek() throws IOException {
        if (locations == null) {
            locations = chunk.readPageLocations();
        }
        return !locations.isEmpty();
    }

    /** Returns the page that holds a row, by the offset index. */
    PageLocation locate(long row) {
        List<PageLocation> pages = Objects.requireNonNull(locations);
        int low = 0;
        for (int high = pages.size() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (pages.get(middle).getFirst_row_index() <= row) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return pages.get(low);
    }

    /** Moves ahead to a row by the offset index, whose pages all start with a row. */
    void seek(long row) throws IOException {
        PageLocation location = locate(row);
        window.seek(location.getOffset());
        Page page = window.current();
        int entries = entriesBefore(page, row - location.getFirst_row_index());
        if (entries < window.consumed()) {
            throw new DamageException(
                    "the offset index of column " + chunk.leaf().name() + " does not fit its pages");
        }
        skip(entries - window.consumed());
    }

    /** Returns where in a page one of its rows starts, or -1 if it has no such row. */
    private int entriesBefore(Page page, long row) throws DamageException {
        if (chunk.leaf().repetitionLevel() == 0) {
            return row < page.entries() ? (int) row : -1;
        }
        HybridDecoder repetitions = page.repetitions().duplicate();
        int[] levels = new int[STEP];
        long starts = 0;
        for (int done = 0, step; done < page.entries(); done += step) {
            step = Math.min(STEP, page.entries() - done);
            repetitions.read(levels, 0, step);
            for (int i = 0; i < step; i++) {
                starts += (levels[i] - 1) >>> 31;
                if (starts > row) {
                    return done + i;
                }
            }
        }
        return -1;
    }
}
