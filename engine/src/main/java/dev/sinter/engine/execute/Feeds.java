package dev.sinter.engine.execute;

import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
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

    public static Feed scan(Run run, String table, ScanRequest request) {
        Run.ScanCounters counters = run.scanCounters(table);
        ScanRequest divided = new ScanRequest(request.schema(), request.need(), request.filter(), run.threads());
        List<Split> splits = run.table(table).splits(divided, counters.bytes()::add);
        return run.get(Progress.KEY).track(splits.size(), index -> action -> {
            try (BatchReader reader = splits.get((int) index).open(counters.bytes()::add)) {
                for (int rows = reader.next(); rows > 0; rows = reader.next()) {
                    counters.rows().add(rows);
                    action.accept(new Batch.Vectors(rows, reader.columns()));
                }
            }
        });
    }
}
