package dev.sinter.engine.execute.scan;

import dev.sinter.engine.execute.LoopRows;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import java.util.List;
import java.util.function.Function;

/**
 * The one loop of a row-wise query, which can run over any split of its scan.
 *
 * @param requests gives what a run asks of the table
 * @param deterministic whether running it again gives the same rows, and changes nothing else
 */
public record RowWisePipeline(LoopRows loop, Function<Run, ScanRequest> requests, boolean deterministic) {
    /** Returns the rows of the split that has an index among all those of its query. */
    public RowSource over(Split split, int index) {
        ScanRows scan = (ScanRows) loop.input();
        RowSource rows = loop.over(new ScanRows(run -> List.of(split), scan.selectors(), scan.operator()));
        return (agenda, sink) -> {
            agenda.shiftPartitions(index);
            agenda.produce(rows, sink);
        };
    }
}
