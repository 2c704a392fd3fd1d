package dev.sinter.format.parquet.skip;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.skip.Summary;
import dev.sinter.format.parquet.file.Thrift;
import dev.sinter.format.parquet.page.Chunk;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnChunk;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnIndex;
import dev.sinter.format.parquet.shaded.parquet.format.PageLocation;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** What a chunk's column index says of each page, walked through in the order of the rows. */
final class PageSummaries {
    private final LeafStatistics statistics;
    private final ColumnIndex index;
    private final List<PageLocation> pages;
    private final long rows;
    private int page = -1;
    private long end;
    private Summary summary = Summary.UNKNOWN;

    private PageSummaries(LeafStatistics statistics, ColumnIndex index, List<PageLocation> pages, long rows) {
        this.statistics = statistics;
        this.index = index;
        this.pages = pages;
        this.rows = rows;
    }

    /** Returns nothing if the chunk lacks either of its indexes, or has only one page. */
    static Optional<PageSummaries> read(Chunk chunk, LeafStatistics statistics) throws IOException {
        ColumnChunk stored = chunk.stored();
        List<PageLocation> pages = stored.getColumn_index_length() > 0 && chunk.unsupportedFeature() == null
                ? chunk.readPageLocations()
                : List.of();
        if (pages.size() <= 1) {
            return Optional.empty();
        }
        String what = "the column index of column " + chunk.leaf().name();
        ColumnIndex index = Thrift.read(
                new ColumnIndex(),
                chunk.file().input(),
                stored.getColumn_index_offset(),
                stored.getColumn_index_length(),
                what);
        if (index.getNull_pagesSize() != pages.size()
                || index.getMin_valuesSize() != pages.size()
                || index.getMax_valuesSize() != pages.size()) {
            throw new DamageException(what + " does not fit its pages");
        }
        return Optional.of(new PageSummaries(statistics, index, pages, chunk.rows()));
    }

    /** Returns the summary of the page that holds a row, which is not before that of the last call. */
    Summary at(long row) {
        if (row >= end) {
            while (row >= end) {
                page++;
                end = page + 1 < pages.size() ? pages.get(page + 1).getFirst_row_index() : rows;
            }
            summary = statistics.ofPage(index, page, end - pages.get(page).getFirst_row_index());
        }
        return summary;
    }

    /** Returns the row after that page. */
    long end() {
        return end;
    }
}
