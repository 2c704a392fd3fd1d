package dev.sinter.engine.execute;

import java.util.ArrayList;
import java.util.List;

/** Rows that are held in memory, and given in the same order any number of times. */
final class KeptPages implements RowSource {
    private static final int PAGE_OVERHEAD = 64;

    private final MemoryBudget.Account account;
    private final List<Page> pages = new ArrayList<>();

    KeptPages(MemoryBudget.Account account) {
        this.account = account;
    }

    void add(Page page) {
        account.accept(PAGE_OVERHEAD + page.bytes().length + (long) Integer.BYTES * page.bounds().length);
        pages.add(page);
    }

    boolean isEmpty() {
        return pages.isEmpty();
    }

    void release() {
        account.release();
    }

    @Override
    public PageStream open(Run run) {
        return PageStream.of(pages);
    }
}
