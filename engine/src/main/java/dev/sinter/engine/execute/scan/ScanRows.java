package dev.sinter.engine.execute.scan;

import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Morsel;
import dev.sinter.engine.execute.MorselSource;
import dev.sinter.engine.execute.Progress;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.Sink;
import dev.sinter.engine.execute.memory.Account;
import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.RowFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.vector.Selection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rows of a table's splits that pass some selectors, as {@link VectorBatch}es. */
public record ScanRows(Function<Run, List<Split>> splits, List<Selector.Plan> selectors, Meter.Key operator)
        implements RowSource {
    /** Returns the splits of a table's rows or, if only some extremes of them are wanted, of those that decide these. */
    public static List<Split> splitsOf(
            Run run, String key, ScanRequest request, List<ExtremePartition> extremes, Meter meter) {
        Table table = run.table(key);
        ScanRequest divided = request.withParallelism(run.threads());
        return table.splits(
                extremes.isEmpty() ? divided : ExtremePartition.narrow(divided, extremes, table, meter::addBytesRead),
                meter::addBytesRead);
    }

    @Override
    public void produce(Agenda agenda, Sink sink) {
        Run run = agenda.run();
        Meter meter = run.meter(operator);
        List<Split> found = meter.timed(() -> splits.apply(run));
        List<Supplier<Selector>> prepared =
                selectors.stream().map(plan -> plan.prepare().apply(run)).toList();
        Account account = run.newAccount(operator);
        MorselSource source = new MorselSource(found.size(), index -> {
            AdaptiveFilter filter = prepared.isEmpty() ? null : new AdaptiveFilter(selectors, prepared);
            return new Reading(
                    meter.timed(() -> found.get((int) index).open(meter::addBytesRead)), filter, meter, account);
        });
        agenda.addPipeline(run.get(Progress.KEY).track(source), sink);
        agenda.then(account::close);
    }

    private static final class Reading implements Morsel {
        private final BatchReader reader;
        private final @Nullable RowFilter filter;
        private final Meter meter;
        private final Account account;
        private final Selection selection = new Selection();
        private long retained;

        Reading(BatchReader reader, @Nullable RowFilter filter, Meter meter, Account account) {
            this.reader = reader;
            this.filter = filter;
            this.meter = meter;
            this.account = account;
        }

        @Override
        public @Nullable Batch next() {
            long start = System.nanoTime();
            int rows = filter == null ? reader.next() : reader.next(filter, selection);
            meter.addNanos(System.nanoTime() - start);
            retain(reader.retainedBytes());
            if (rows == 0) {
                return null;
            }
            int size = filter == null ? rows : selection.size();
            // The loop counts the others.
            meter.addRows(rows - size);
            return new VectorBatch(size, reader.columns(), selection.positions());
        }

        private void retain(long bytes) {
            if (bytes != retained) {
                account.hold(bytes - retained);
                retained = bytes;
            }
        }

        @Override
        public void close() {
            retain(0);
            reader.close();
        }
    }
}
