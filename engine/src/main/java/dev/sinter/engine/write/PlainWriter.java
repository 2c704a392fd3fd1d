package dev.sinter.engine.write;

import dev.sinter.engine.execute.Page;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.format.TableWriter;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes all its rows as one part. */
final class PlainWriter implements ShareWriter {
    private final TableWriter table;
    private final Batcher batcher;
    private @Nullable BatchWriter part;

    PlainWriter(TableWriter table, Batcher batcher) {
        this.table = table;
        this.batcher = batcher;
    }

    /** Starts the part, which otherwise waits for the first row. */
    BatchWriter start() throws IOException {
        if (part == null) {
            part = table.newPart(List.of());
        }
        return part;
    }

    @Override
    public void write(Page page) throws IOException {
        if (page.size() > 0) {
            batcher.write(page, start());
        }
    }

    @Override
    public void finish() throws IOException {
        if (part != null) {
            part.finish();
        }
    }

    @Override
    public void close() throws IOException {
        if (part != null) {
            part.close();
        }
    }
}
