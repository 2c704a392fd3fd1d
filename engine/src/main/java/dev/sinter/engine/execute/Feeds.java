package dev.sinter.engine.execute;

import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import java.util.List;

/** The feeds of the leaves of a plan. */
public final class Feeds {
    private static final int BATCH_ROWS = 4096;
    private static final long MORSEL_ROWS = 64L * BATCH_ROWS;

    private Feeds() {}

    public static Feed range(Run run, long start, long step, long count) {
        return run.get(Progress.KEY).track(count == 0 ? 0 : (count - 1) / MORSEL_ROWS + 1, morsel -> action -> {
            long first = morsel * MORSEL_ROWS;
            long rows = Math.min(MORSEL_ROWS, count - first);
            for (long done = 0; done < rows; done += BATCH_ROWS) {
                action.accept(
                        new Batch.Numbers((int) Math.min(BATCH_ROWS, rows - done), start + (first + done) * step));
            }
        });
    }

    /** Returns the feed of a table's rows or, if only some extremes of them are wanted, of those that decide these. */
    public static Feed scan(
            Run run, String key, ScanRequest request, List<ExtremePartition> extremes, Meter.Key operator) {
        Table table = run.table(key);
        Meter meter = run.meter(operator);
        ScanRequest divided = request.withParallelism(run.threads());
        List<Split> splits = meter.time(() -> table.splits(
                extremes.isEmpty() ? divided : ExtremePartition.narrow(divided, extremes, table, meter::addBytesRead),
                meter::addBytesRead));
        return run.get(Progress.KEY).track(splits.size(), index -> action -> {
            try (BatchReader reader = meter.time(() -> splits.get((int) index).open(meter::addBytesRead))) {
                for (int rows = meter.time(reader::next); rows > 0; rows = meter.time(reader::next)) {
                    action.accept(new Batch.Vectors(rows, reader.columns()));
                }
            }
        });
    }
}
