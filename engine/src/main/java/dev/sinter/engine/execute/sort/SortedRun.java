package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.RecordList;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.Slice;
import java.util.ArrayList;
import java.util.List;

/** Records that are spilled in their order as they are added. */
final class SortedRun {
    /** Any bytes can divide keys into ranges, so the start of a key will do. */
    private static final int LONGEST_SAMPLE = 64;

    private final RecordList records;

    /** The start of each page's first key. */
    private final List<Slice> samples = new ArrayList<>();

    SortedRun(Account account) {
        this.records = new RecordList(account);
    }

    void add(byte[] page, int at) {
        records.copy(page, at);
        if (records.pages().size() > samples.size()) {
            Slice key = SortRecord.key(page, at, new Slice());
            samples.add(Slice.copyOf(key.truncate(Math.min(LONGEST_SAMPLE, key.length()))));
            records.spillFullPages();
        }
    }

    SortedRun finish() {
        records.spill();
        return this;
    }

    List<RecordPage> pages() {
        return records.pages();
    }

    List<Slice> samples() {
        return samples;
    }

    /** Returns the pages from the first that may have a key which is not below a sample. */
    List<RecordPage> pagesFrom(Slice least) {
        int first = 0;
        while (first + 1 < samples.size() && samples.get(first + 1).compareTo(least) < 0) {
            first++;
        }
        return pages().subList(first, pages().size());
    }
}
