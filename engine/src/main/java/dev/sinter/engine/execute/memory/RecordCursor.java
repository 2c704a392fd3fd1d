package dev.sinter.engine.execute.memory;

import java.util.List;

/** Steps through the records of some pages, wherever they lie. A record is valid until the next step. */
public final class RecordCursor implements AutoCloseable {
    private static final byte[] NO_PAGE = {};

    private final List<RecordPage> pages;
    private int number = -1;
    private byte[] page = NO_PAGE;
    private boolean isCopy;
    private int end;
    private int at;
    private int next = RecordPage.HEADER;

    public RecordCursor(List<RecordPage> pages) {
        this.pages = pages;
    }

    /** Goes to the next record, and returns whether there is one. */
    public boolean next() {
        if (next > end && !turnTo(number + 1)) {
            return false;
        }
        at = next;
        next = RecordPage.after(page, at);
        return true;
    }

    /** Goes back to before the first record. */
    public void rewind() {
        if (number != 0) {
            turnTo(0);
        }
        next = RecordPage.HEADER;
    }

    private boolean turnTo(int wanted) {
        if (wanted >= pages.size()) {
            return false;
        }
        close();
        RecordPage source = pages.get(wanted);
        page = source.isResident() ? source.bytes() : source.read();
        isCopy = !source.isResident();
        number = wanted;
        end = source.end();
        next = RecordPage.HEADER;
        return true;
    }

    public byte[] page() {
        return page;
    }

    /** Returns the index of the present page among all. */
    public int pageNumber() {
        return number;
    }

    public int at() {
        return at;
    }

    public int length() {
        return next - at - RecordPage.HEADER;
    }

    public int tag() {
        return RecordPage.tag(page, at);
    }

    @Override
    public void close() {
        if (isCopy) {
            isCopy = false;
            pages.get(number).free(page);
        }
        page = NO_PAGE;
    }
}
