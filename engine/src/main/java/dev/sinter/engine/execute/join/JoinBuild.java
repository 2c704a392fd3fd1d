package dev.sinter.engine.execute.join;

import dev.sinter.SinterException;
import dev.sinter.engine.execute.MemoryBudget;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.runtime.BuildValues;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.memory.RowLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * How a run fills a join's table. Each thread copies rows to chunks of its own; they are indexed once all are there.
 *
 * @param table where a run keeps the table
 * @param rows rows of {@code fields} fields, of which the first is the key
 * @param longKeys whether the key is a bigint, and not a binary
 * @param keepsUnkeyed whether rows with a null key, which find no partner, are wanted at the end
 * @param runtimeFilters where a run keeps the values that the rows' code collects
 */
public record JoinBuild(
        Environment.Key<JoinTable> table,
        RowSource rows,
        int fields,
        boolean longKeys,
        boolean keepsUnkeyed,
        List<Environment.Key<BuildValues>> runtimeFilters,
        Meter.Key operator) {
    /** Returns a cursor over the table that a run has built. */
    public JoinCursor newCursor(Environment environment) {
        return environment.get(table).newCursor(environment.get(Cancellation.KEY)::check);
    }

    /** Returns the table's rows that have found a partner, or else those that have not, for after it is probed. */
    public RowSource rowsOfTable(boolean marked) {
        return run -> run.get(table).rows(marked);
    }

    JoinTable build(Run run) {
        LongConsumer reserve = run.account(operator);
        runtimeFilters.forEach(key -> run.put(key, new BuildValues(run.budget().spareBytes() / run.threads())));
        List<Filler> fillers = Collections.synchronizedList(new ArrayList<>());
        rows.forEachPage(run, () -> {
            Filler filler = new Filler(reserve);
            fillers.add(filler);
            return filler::add;
        });
        List<Chunk> chunks =
                fillers.stream().flatMap(filler -> filler.chunks.stream()).toList();
        if (chunks.size() > Chunk.MOST_CHUNKS) {
            throw new SinterException(
                    MemoryBudget.CONDITION, "JOIN cannot keep more than 16 GB of rows. Keep fewer rows or columns.");
        }
        JoinTable.Keys keys = new JoinTable.Keys(
                keyAt(),
                longKeys,
                fillers.stream().mapToLong(filler -> filler.keyed).sum(),
                fillers.stream().mapToLong(filler -> filler.least).min().orElse(0),
                fillers.stream().mapToLong(filler -> filler.greatest).max().orElse(0));
        JoinTable built = run.meter(operator).time(() -> {
            runtimeFilters.forEach(key -> run.get(key).seal());
            return new JoinTable(run, chunks, keys, reserve);
        });
        run.put(table, built);
        return built;
    }

    private int keyAt() {
        return RowLayout.slotOffset(fields, 0);
    }

    private final class Filler {
        private final LongConsumer reserve;
        private final List<Chunk> chunks = new ArrayList<>();
        private final Slice row = new Slice();
        private Chunk chunk = new Chunk(0);
        private long keyed;
        private long least = Long.MAX_VALUE;
        private long greatest = Long.MIN_VALUE;

        Filler(LongConsumer reserve) {
            this.reserve = reserve;
        }

        void add(Page page) {
            int keyAt = keyAt();
            for (int i = 0; i < page.size(); i++) {
                boolean hasKey = !Rows.isNull(page.row(i, row), 0, 0);
                if (hasKey) {
                    keyed++;
                    least = Math.min(least, row.longAt(keyAt));
                    greatest = Math.max(greatest, row.longAt(keyAt));
                } else if (!keepsUnkeyed) {
                    continue;
                }
                if (!chunk.hasRoomFor(row.length())) {
                    startChunk(page);
                }
                chunk.add(row, hasKey);
            }
        }

        /** Chunks grow, so that a small table stays small. A row that is larger than a full one has its own. */
        private void startChunk(Page page) {
            long wanted = Math.max(2L * chunk.bytes.length, page.sizeInBytes() + (long) Chunk.HEADER * page.size());
            int capacity = Math.max(Chunk.HEADER + row.length(), (int) Math.min(wanted, Chunk.FULL_BYTES));
            reserve.accept(capacity);
            chunk = new Chunk(capacity);
            chunks.add(chunk);
        }
    }
}
