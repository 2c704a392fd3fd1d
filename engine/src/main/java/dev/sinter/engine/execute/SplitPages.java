package dev.sinter.engine.execute;

import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.Split;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a pipeline over one split on the reader's own thread, a batch for each page, and copies nothing.
 *
 * <p>A generated loop cannot pause within a batch, and a generator can make any number of rows of one. So if a batch
 * overflows its page, that batch and the rest go to a worker thread, which can be held back. A pipeline that must not see
 * a row twice is given to that thread from the start.
 */
public final class SplitPages implements AutoCloseable {
    private static final int PAGE_BYTES = 16 << 20;
    private static final int PAGE_ROWS = 1 << 16;

    private static final class Overflow extends RuntimeException {
        private static final long serialVersionUID = 1;

        Overflow() {
            super(null, null, false, false);
        }
    }

    private final Run run;
    private final RowWisePipeline pipeline;
    private final Split split;
    private final int index;
    private final Meter meter;
    private final Worker worker;
    private @Nullable BatchReader reader;
    private @Nullable Page written;
    private @Nullable RuntimeException failure;
    private @Nullable PageStream fromThread;

    /** Prepares to read the split that has an index among all those of its run. */
    public SplitPages(Run run, RowWisePipeline pipeline, Split split, int index) {
        this.run = run;
        this.pipeline = pipeline;
        this.split = split;
        this.index = index;
        this.meter = run.meter(pipeline.scan());
        this.worker = new Worker(run, pipeline.generated());
        worker.writePagesTo(this::keep, PAGE_BYTES, PAGE_ROWS);
    }

    private void keep(Page page) {
        if (page.size() == PAGE_ROWS || page.sizeInBytes() >= PAGE_BYTES) {
            throw new Overflow();
        }
        written = page;
    }

    /** Returns a page that is valid until the next call, or null at the end. An error follows the rows before it. */
    public @Nullable Page next() {
        written = null;
        while (fromThread == null && written == null) {
            if (failure != null) {
                throw failure;
            }
            Batch batch = nextBatch();
            if (batch == null) {
                return null;
            }
            if (!pipeline.deterministic() || !fitsInPage(batch)) {
                fromThread = startThread(batch);
            }
        }
        return fromThread != null ? fromThread.next() : written;
    }

    private @Nullable Batch nextBatch() {
        if (reader == null) {
            reader = split.open(meter::addBytesRead);
        }
        int rows = reader.next();

        return rows == 0 ? null : new Batch.Vectors(rows, reader.columns());
    }

    private boolean fitsInPage(Batch batch) {
        try {
            worker.consume(action -> action.accept(batch), index);
        } catch (Overflow overflow) {
            return false;
        } catch (RuntimeException thrown) {
            failure = thrown;
        }
        return true;
    }

    private PageStream startThread(Batch first) {
        Feed rest = Feed.of(1, only -> action -> forEachBatch(first, action));
        return new OrderedPages(run, new Pipeline(branch -> rest, pipeline.generated()), index);
    }

    private void forEachBatch(Batch first, Consumer<Batch> action) {
        for (Batch batch = first; batch != null; batch = nextBatch()) {
            action.accept(batch);
        }
    }

    @Override
    public void close() {
        if (fromThread != null) {
            fromThread.close();
        }
        if (reader != null) {
            reader.close();
            reader = null;
        }
    }
}
