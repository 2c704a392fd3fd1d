package dev.sinter.engine.session.run;

import dev.sinter.RunStatistics;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.spi.cluster.RowCursor;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Objects;

/** A run whose rows the caller pulls. All the work is done on the caller's thread, as it asks. */
public abstract class PageCursor implements RowCursor {
    private static final Page NO_ROWS = Page.of(List.of());

    private final Run run;
    private final PageStream pages;
    private final RunCounters counters;
    private Page page = NO_ROWS;
    private int row;
    private boolean ended;
    private long nanos;

    protected PageCursor(Run run, RowSource rows) {
        this.run = run;
        this.pages = new PageStream(run, rows, 1);
        this.counters = RunCounters.of(run);
    }

    /** Returns what the caller gets for a failure of the run. */
    protected abstract RuntimeException explain(Throwable failure);

    protected abstract void end(Run ending);

    @Override
    public final boolean next() {
        return ++row < page.size() || turnPage();
    }

    private boolean turnPage() {
        page = NO_ROWS;
        row = 0;
        if (ended) {
            return false;
        }
        long start = System.nanoTime();
        try {
            run.attend(() -> page = Objects.requireNonNullElse(pages.next(), NO_ROWS));
        } catch (Throwable failure) {
            close();
            throw explain(failure);
        } finally {
            nanos += System.nanoTime() - start;
            // The run may end if this is collected.
            Reference.reachabilityFence(this);
        }
        counters.count(page);
        ended = page.size() == 0;
        if (ended) {
            close();
        }
        return !ended;
    }

    public final void spill() {
        pages.spill();
    }

    public final long nanos() {
        return nanos;
    }

    @Override
    public final byte[] bytes() {
        return page.bytes();
    }

    @Override
    public final int offset() {
        return page.start(row);
    }

    @Override
    public final int length() {
        return page.length(row);
    }

    @Override
    public final RunStatistics statistics() {
        return counters;
    }

    @Override
    public final void close() {
        page = NO_ROWS;
        end(run);
    }
}
