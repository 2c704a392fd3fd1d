package dev.sinter.engine.execute.window;

import dev.sinter.engine.execute.Feed;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.sort.SortedInput;
import dev.sinter.engine.execute.sort.SortedRows;
import dev.sinter.engine.runtime.IntList;
import java.util.function.LongConsumer;

/** Feeds sorted rows to the next pipeline, in morsels of whole partitions. */
public record Partitions(SortedInput input) implements Feed.Source {

    private static final int LEAST_MORSEL_ROWS = 8192;

    @Override
    public Feed open(Run run) {
        SortedRows rows = input.sort(run);
        LongConsumer reserve = run.account(input.operator());
        WindowCursor all = new WindowCursor(run, rows, 0, rows.size(), reserve);
        IntList bounds = new IntList();
        bounds.add(0);
        for (int end = 0; end < rows.size(); ) {
            end = all.endOfPartition(Math.min(rows.size(), end + LEAST_MORSEL_ROWS) - 1);
            bounds.add(end);
        }
        return rows.feed(
                bounds.size() - 1,
                morsel -> action -> action.accept(
                        new WindowCursor(run, rows, bounds.get((int) morsel), bounds.get((int) morsel + 1), reserve)));
    }
}
