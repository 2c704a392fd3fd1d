package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Morsel;
import dev.sinter.engine.execute.MorselSource;
import dev.sinter.engine.execute.PageBuilder;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.Sink;
import dev.sinter.engine.execute.Worker;
import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.runtime.Slice;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a generated loop adds to {@link SortBuffer}s, in order.
 *
 * @param wanted how many of the first rows of each partition are needed. Some later ones may be given too.
 * @param topBound where the scan beneath looks for the bound of a top-N, if it does
 */
public record SortedInput(
        RowSource input, GeneratedClass generated, long wanted, TopBound.@Nullable Source topBound, Meter.Key operator)
        implements RowSource {
    /** So many rows are fetched from memory at once, before they are read. */
    public static final int PREFETCHED_ROWS = 64;

    private static final int MORSEL_ROWS = 8192;

    @Override
    public void produce(Agenda agenda, Sink sink) {
        sort(agenda, (rows, account) -> {
            int morsels = (rows.size() + MORSEL_ROWS - 1) / MORSEL_ROWS;
            agenda.addPipeline(
                    new MorselSource(morsels, index -> pages(rows.share(), (int) index * MORSEL_ROWS)), sink);
        });
    }

    /** Adds the steps of sorting, and then one that uses the rows, which last until the steps that it adds are done. */
    public void sort(Agenda agenda, BiConsumer<SortedRows, Account> use) {
        Run run = agenda.run();
        Account account = run.newAccount(operator);
        TopBound bound = topBound == null ? null : topBound.start(run);
        agenda.collect(input, own -> new SortBuffer(new Worker(own, generated), wanted, bound, account), buffers -> {
            use.accept(run.meter(operator).timed(() -> SortBuffer.sort(buffers, account, agenda)), account);
            agenda.then(() -> {
                buffers.forEach(SortBuffer::release);
                account.close();
            });
        });
    }

    private static Morsel pages(SortedRows rows, int from) {
        int to = Math.min(rows.size(), from + MORSEL_ROWS);
        PageBuilder page = new PageBuilder();
        Slice row = new Slice();
        return new Morsel() {
            private int position = from;

            @Override
            public @Nullable Batch next() {
                for (; position < to && !page.isFull(); position++) {
                    if (position % PREFETCHED_ROWS == 0) {
                        rows.prefetch(position, position + PREFETCHED_ROWS);
                    }
                    rows.row(position, row);
                    page.add(row.bytes(), row.offset(), row.length());
                }
                return page.take();
            }
        };
    }
}
