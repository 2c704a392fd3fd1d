package dev.sinter.engine.execute;

import org.jspecify.annotations.Nullable;

/** Some of the first rows of another source, whose work stops as soon as they are there. */
public record LimitedRows(RowSource input, long offset, long count) implements RowSource {
    @Override
    public void produce(Agenda agenda, Sink sink) {
        if (count > 0) {
            // Only the driver that has the turn gets to the counts, so they need no lock.
            Limit limit = new Limit();
            Sink limited = sink.behindSatisfiable(limit::in);
            agenda.produce(input, limited.inOrder());
            agenda.then(() -> sink.cancellation().remove(limited.cancellation()));
        }
    }

    private final class Limit {
        private long toSkip = offset;
        private long toGive = count;

        Stage in(Sink own) {
            return new Stage() {
                private @Nullable Page kept;

                @Override
                public void push(Batch batch) {
                    int skipped = (int) Math.min(toSkip, batch.size());
                    int given = (int) Math.min(toGive, batch.size() - skipped);
                    toSkip -= skipped;
                    toGive -= given;
                    kept = given == 0 ? null : ((Page) batch).rows(skipped, given);
                    if (toGive == 0) {
                        own.satisfy();
                    }
                }

                @Override
                public @Nullable Batch pull() {
                    Page page = kept;
                    kept = null;
                    return page;
                }
            };
        }
    }
}
