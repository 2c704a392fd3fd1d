package dev.sinter.engine.execute.window;

import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.Morsel;
import dev.sinter.engine.execute.MorselSource;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Sink;
import dev.sinter.engine.execute.sort.SortedInput;
import dev.sinter.engine.runtime.IntList;
import java.util.function.LongFunction;

/** Sorted rows, as {@link WindowCursor}s over whole partitions. */
public record WindowInput(SortedInput input) implements RowSource {
    private static final int MIN_MORSEL_ROWS = 8192;

    @Override
    public void produce(Agenda agenda, Sink sink) {
        input.sort(agenda, (rows, account) -> {
            WindowCursor all = new WindowCursor(rows, 0, rows.size(), account);
            IntList bounds = new IntList();
            bounds.add(0);
            for (int end = 0; end < rows.size(); bounds.add(end)) {
                agenda.check();
                end = all.endOfPartition(Math.min(rows.size(), end + MIN_MORSEL_ROWS) - 1);
            }
            LongFunction<Morsel> morsels = index -> Morsel.of(
                    new WindowCursor(rows.share(), bounds.get((int) index), bounds.get((int) index + 1), account));
            agenda.addPipeline(new MorselSource(bounds.size() - 1, morsels), sink);
        });
    }
}
