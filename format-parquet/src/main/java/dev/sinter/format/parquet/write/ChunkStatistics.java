package dev.sinter.format.parquet.write;

import dev.sinter.format.parquet.encode.Bounds;
import dev.sinter.format.parquet.shaded.parquet.format.BoundaryOrder;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnIndex;
import dev.sinter.format.parquet.shaded.parquet.format.Statistics;
import java.nio.ByteBuffer;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The bounds and null counts of a chunk's pages, which make its column index and its statistics. */
final class ChunkStatistics {
    private static final ByteBuffer NO_BOUND = ByteBuffer.allocate(0);

    private final Comparator<byte[]> order;
    private final boolean floating;
    private final ColumnIndex index = new ColumnIndex().setBoundary_order(BoundaryOrder.UNORDERED);
    private @Nullable Bounds bounds;
    private long nulls;

    /** Whether every page that has a value has bounds. */
    private boolean bounded = true;

    ChunkStatistics(Comparator<byte[]> order, boolean floating) {
        this.order = order;
        this.floating = floating;
    }

    void addPage(int entries, int values, @Nullable Bounds page) {
        nulls += entries - values;
        bounded &= values == 0 || page != null;
        index.addToNull_pages(values == 0);
        index.addToNull_counts(entries - values);
        index.addToMin_values(page == null ? NO_BOUND : ByteBuffer.wrap(page.min()));
        index.addToMax_values(page == null ? NO_BOUND : ByteBuffer.wrap(page.max()));
        if (floating) {
            // A page with a NaN has no bounds, and its chunk no index.
            index.addToNan_counts(0);
        }
        if (page != null) {
            bounds = bounds == null
                    ? page
                    : new Bounds(
                            order.compare(page.min(), bounds.min()) < 0 ? page.min() : bounds.min(),
                            order.compare(page.max(), bounds.max()) > 0 ? page.max() : bounds.max());
        }
    }

    Statistics ofChunk() {
        Statistics statistics = new Statistics().setNull_count(nulls);
        if (bounded && bounds != null) {
            statistics.setMin_value(bounds.min()).setMax_value(bounds.max());
            if (floating) {
                statistics.setNan_count(0);
            }
        }
        return statistics;
    }

    @Nullable
    ColumnIndex ofPages() {
        return bounded ? index : null;
    }
}
