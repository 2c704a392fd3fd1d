package dev.sinter.engine.execute.memory;

import java.util.ArrayList;
import java.util.List;

/** Records in the order of their adding, in pages that can be spilled. One thread at a time adds; then any may read. */
public final class RecordList implements Spillable {
    /** Most lists stay small, and there may be thousands. */
    private static final int FIRST_PAGE_BYTES = 4 << 10;

    private final Account account;
    private final List<RecordPage> pages = new ArrayList<>();
    private RecordPage last;
    private int firstResident;

    /** The bytes of the records in memory, but for those of the last page. */
    private long earlierBytes;

    public RecordList(Account account) {
        this.account = account;
        this.last = new RecordPage(account, 0);
    }

    /** Adds a record for the caller to fill, and returns its place in the {@link #lastPage}. */
    public int add(int length, int tag) {
        if (!last.hasRoomFor(length)) {
            startPage(length);
        }
        return last.add(length, tag);
    }

    public int add(byte[] source, int offset, int length, int tag) {
        int at = add(length, tag);
        System.arraycopy(source, offset, last.bytes(), at, length);
        return at;
    }

    /** Adds a record of another list. */
    public int copy(byte[] page, int at) {
        return add(page, at, RecordPage.length(page, at), RecordPage.tag(page, at));
    }

    private void startPage(int length) {
        int pageBytes = account.pool().pageBytes();
        int usual = pages.isEmpty() ? Math.min(FIRST_PAGE_BYTES, pageBytes) : pageBytes;
        earlierBytes = revocableBytes();
        last = new RecordPage(account, Math.max(usual, RecordPage.HEADER + length));
        pages.add(last);
    }

    public RecordPage lastPage() {
        return last;
    }

    public List<RecordPage> pages() {
        return pages;
    }

    @Override
    public long revocableBytes() {
        return earlierBytes + (last.isResident() ? last.end() : 0);
    }

    @Override
    public void spill() {
        while (firstResident < pages.size()) {
            pages.get(firstResident++).spill();
        }
        earlierBytes = 0;
    }

    /** Spills all pages but the one that is being filled. */
    public void spillFullPages() {
        while (firstResident < pages.size() - 1) {
            pages.get(firstResident++).spill();
        }
        earlierBytes = 0;
    }

    public void release() {
        pages.forEach(RecordPage::release);
    }
}
