package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Throwables;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a plan in their order, a page at a time. The work goes on only a little ahead of the reader, and holds no
 * thread while it waits. One thread reads at a time, within {@link Run#attend}.
 */
public final class PageStream implements AutoCloseable {
    private static final int MAX_QUEUED_BYTES = 1 << 20;

    private final Run run;
    private final Agenda agenda;

    /** With one thread, the reader's, the work waits for each page to be read, and so nothing is copied. */
    private final long mostQueued;

    private final Queue<Page> pages = new ConcurrentLinkedQueue<>();
    private final AtomicLong queuedBytes = new AtomicLong();

    private @Nullable Throwable failure;

    public PageStream(Run run, RowSource rows, int threads) {
        this.run = run;
        this.agenda = new Agenda(run, threads);
        this.mostQueued = threads == 1 ? 0 : MAX_QUEUED_BYTES;
        agenda.produce(rows, agenda.newSink(sink -> new Entrance()).inOrder());
        run.onClose(this::close);
    }

    /** Returns a page that is valid until the next call, or null at the end. An error follows the rows before it. */
    public @Nullable Page next() {
        run.check();
        if (pages.isEmpty() && failure == null) {
            try {
                agenda.advanceUntil(() -> !pages.isEmpty());
            } catch (Throwable thrown) {
                failure = thrown;
            }
        }
        Page page = pages.poll();
        if (page == null && failure != null) {
            throw Throwables.rethrow(failure);
        }
        if (page != null) {
            long left = queuedBytes.addAndGet(-page.weight());
            if (left <= mostQueued / 2 && left + page.weight() > mostQueued / 2) {
                agenda.scheduler().wakeDrivers();
            }
        }
        return page;
    }

    /** Spills what can be. Only the one thread of a stream may call it, and only between batches. */
    public void spill() {
        agenda.spill();
    }

    /** Stops any work that is going on for this stream, and waits for that. */
    @Override
    public void close() {
        Throwable reason = run.cancellation().reason();
        agenda.stop(reason != null ? reason : Cancellation.because("its result was closed"));
        pages.clear();
    }

    private final class Entrance implements Stage {
        private boolean full;

        @Override
        public void push(Batch batch) {
            Page page = (Page) batch;
            full = queuedBytes.addAndGet(page.weight()) > mostQueued;
            pages.add(mostQueued == 0 ? page : page.copy());
            agenda.scheduler().wakeCaller();
        }

        @Override
        public @Nullable BooleanSupplier awaited() {
            boolean waits = full;
            full = false;
            return waits ? () -> queuedBytes.get() <= mostQueued / 2 : null;
        }
    }
}
