package dev.sinter.engine.write;

import dev.sinter.Transform;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.memory.VectorBuilder;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Hands pages of rows to writers, as batches of their stored columns. It serves one thread. */
final class Batcher {
    private static final int MAX_ROWS = 1024;
    private static final int MAX_BYTES = 4 << 20;

    private final @Nullable Projector projector;
    private final VectorBuilder.Structs rows;
    private final StructVector stored;

    /** With a projection, the batches hold what that makes of each row. */
    Batcher(Partitioning partitioning, @Nullable Transform projection) {
        this.projector = projection == null ? null : new Projector(projection);
        this.rows = VectorBuilder.ofRows(projection == null ? partitioning.schema() : projection.schema());
        this.stored = projection == null
                ? new StructVector(
                        partitioning.stored().stream().map(rows.vector()::child).toArray(Vector[]::new))
                : rows.vector();
    }

    void write(Page given, BatchWriter writer) throws IOException {
        if (projector == null) {
            writeBatches(given, writer);
            return;
        }
        for (int row = 0; row < given.size(); ) {
            Page projected = projector.project(given, row, MAX_BYTES);
            writeBatches(projected, writer);
            row += projected.size();
        }
    }

    private void writeBatches(Page page, BatchWriter writer) throws IOException {
        for (int row = 0; row < page.size(); ) {
            int start = page.start(row);
            rows.clear();
            do {
                rows.addRow(page.bytes(), page.start(row++));
            } while (row < page.size() && rows.size() < MAX_ROWS && page.start(row) - start < MAX_BYTES);
            writer.write(stored, rows.size());
        }
    }
}
