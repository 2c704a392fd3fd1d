package dev.sinter.engine.execute;

import org.jspecify.annotations.Nullable;

/** So many numbers, a step apart. */
public record RangeRows(long start, long step, long count) implements RowSource {
    private static final int BATCH_ROWS = 4096;
    private static final long MORSEL_ROWS = 64L * BATCH_ROWS;

    @Override
    public void produce(Agenda agenda, Sink sink) {
        MorselSource source = new MorselSource(count == 0 ? 0 : (count - 1) / MORSEL_ROWS + 1, this::morsel);
        agenda.addPipeline(agenda.run().get(Progress.KEY).track(source), sink);
    }

    private Morsel morsel(long index) {
        long first = index * MORSEL_ROWS;
        long rows = Math.min(MORSEL_ROWS, count - first);
        return new Morsel() {
            private long done;

            @Override
            public @Nullable Batch next() {
                int size = (int) Math.min(BATCH_ROWS, rows - done);
                long from = start + (first + done) * step;
                done += size;
                return size == 0 ? null : new Batch.Numbers(size, from);
            }
        };
    }
}
