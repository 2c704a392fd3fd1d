package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Morsel;
import dev.sinter.engine.execute.MorselSource;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.memory.RecordCursor;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.Cancellation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of some pages of a build side that the join gives after probing, as the partners of one empty probe row. */
final class Leftovers implements JoinIndex.Partners {
    private static final int MORSEL_PAGES = 4;

    /** Tells which rows are given. */
    interface Choice {
        boolean includes(int page, int at);
    }

    private final RecordCursor rows;
    private final int firstPage;
    private final Choice choice;

    private Leftovers(List<RecordPage> pages, int firstPage, Choice choice) {
        this.rows = new RecordCursor(pages.subList(firstPage, Math.min(pages.size(), firstPage + MORSEL_PAGES)));
        this.firstPage = firstPage;
        this.choice = choice;
    }

    static MorselSource morsels(List<RecordPage> pages, Choice choice, Meter meter, Cancellation cancellation) {
        return new MorselSource((pages.size() + MORSEL_PAGES - 1) / MORSEL_PAGES, index -> {
            Leftovers leftovers = new Leftovers(pages, (int) index * MORSEL_PAGES, choice);
            JoinCursor cursor = new JoinCursor(new byte[0][], leftovers, Marks.NONE, meter, cancellation);
            cursor.push(Page.of(List.of(new byte[0])));
            return new Morsel() {
                @Override
                public @Nullable Batch next() {
                    return cursor.pull();
                }

                @Override
                public void close() {
                    leftovers.rows.close();
                }
            };
        });
    }

    @Override
    public void seek(byte[] page, int row) {}

    @Override
    public boolean advance(JoinCursor cursor) {
        while (rows.next()) {
            if (choice.includes(firstPage + rows.pageNumber(), rows.at())) {
                cursor.moveTo(rows.pageNumber(), rows.page(), rows.at());
                return true;
            }
        }
        return false;
    }
}
