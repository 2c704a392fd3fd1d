package dev.sinter.engine.execute;

import dev.sinter.engine.execute.memory.RecordCursor;
import dev.sinter.engine.execute.memory.RecordList;
import dev.sinter.engine.execute.memory.RecordPage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows that are kept as records, and can be read in their order any number of times. */
public record StoredRows(List<RecordPage> pages) implements RowSource {
    private static final int MORSEL_PAGES = 8;

    /** Adds the rows of a page to a list. */
    public static void add(Page page, RecordList records) {
        for (int row = 0; row < page.size(); row++) {
            records.add(page.bytes(), page.start(row), page.length(row), 0);
        }
    }

    @Override
    public void produce(Agenda agenda, Sink sink) {
        agenda.addPipeline(new MorselSource((pages.size() + MORSEL_PAGES - 1) / MORSEL_PAGES, this::morsel), sink);
    }

    private Morsel morsel(long index) {
        int first = (int) index * MORSEL_PAGES;
        RecordCursor cursor = new RecordCursor(pages.subList(first, Math.min(pages.size(), first + MORSEL_PAGES)));
        PageBuilder page = new PageBuilder();
        return new Morsel() {
            @Override
            public @Nullable Batch next() {
                while (!page.isFull() && cursor.next()) {
                    page.add(cursor.page(), cursor.at(), cursor.length());
                }
                return page.take();
            }

            @Override
            public void close() {
                cursor.close();
            }
        };
    }
}
