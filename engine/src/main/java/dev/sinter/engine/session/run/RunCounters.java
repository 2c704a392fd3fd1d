package dev.sinter.engine.session.run;

import dev.sinter.RunStatistics;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.runtime.Environment;
import java.util.Collection;
import java.util.concurrent.atomic.LongAdder;

/** Counts what a run gives and reads. Thread-safe. */
public final class RunCounters implements RunStatistics {
    public static final Environment.Key<RunCounters> KEY = new Environment.Key<>(RunCounters.class);

    private final Collection<Meter> meters;
    private final LongAdder written = new LongAdder();
    private final LongAdder rows = new LongAdder();
    private final LongAdder bytes = new LongAdder();

    private RunCounters(Run run) {
        this.meters = run.meters();
    }

    /** Starts counting for a run. */
    public static RunCounters of(Run run) {
        RunCounters counters = new RunCounters(run);
        run.put(KEY, counters);
        return counters;
    }

    public void countWritten(Page page) {
        written.add(page.size());
    }

    @Override
    public long rowsWritten() {
        return written.sum();
    }

    public void count(Page page) {
        rows.add(page.size());
        bytes.add(page.sizeInBytes());
    }

    @Override
    public long rows() {
        return rows.sum();
    }

    @Override
    public long bytes() {
        return bytes.sum();
    }

    @Override
    public long bytesRead() {
        return meters.stream().mapToLong(Meter::bytesRead).sum();
    }

    @Override
    public long bytesSpilled() {
        return meters.stream().mapToLong(Meter::bytesSpilled).sum();
    }

    @Override
    public String toString() {
        return rows() + " rows of " + bytes() + " bytes, from " + bytesRead() + " bytes read";
    }
}
