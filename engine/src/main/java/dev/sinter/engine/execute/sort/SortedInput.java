package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.Feed;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.execute.Pipeline;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.Worker;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Runs a pipeline that fills {@link SortBuffer}s to its end, and gives the rows in order.
 *
 * @param wanted how many of the first rows of each partition are needed. Some later ones may be given too.
 */
public record SortedInput(Pipeline input, long wanted, Meter.Key operator) implements RowSource {
    public SortedRows sort(Run run) {
        LongConsumer reserve = run.account(operator);
        List<Worker> workers = input.runAll(
                run, worker -> worker.put(SortBuffer.KEY, new SortBuffer(run, wanted, worker::partition, reserve)));
        List<SortBuffer> buffers =
                workers.stream().map(worker -> worker.get(SortBuffer.KEY)).toList();
        return run.meter(operator).time(() -> SortBuffer.sort(run, buffers, reserve));
    }

    @Override
    public PageStream open(Run run) {
        SortedRows rows = sort(run);
        return rows.pages(0, rows.size());
    }

    @Override
    public Feed feed(Run run) {
        return sort(run).feed();
    }
}
