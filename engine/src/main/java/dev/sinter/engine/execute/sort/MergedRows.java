package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;
import java.util.List;

/** Sorted rows that lie in their order in spilled pages, of which each reader keeps the last few that it has used. */
final class MergedRows implements SortedRows {
    /** A window reads at a few places at once: the current row, the ends of frames, and the end of the partition. */
    private static final int CACHED_PAGES = 8;

    /** A page in memory, with the place of each record. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares two.
    private record Loaded(int first, byte[] bytes, IntList places) {
        boolean holds(int position) {
            return position >= first && position - first < places.size();
        }
    }

    private final List<RecordPage> pages;

    /** The position of each page's first row, and then the number of rows. */
    private final int[] firsts;

    /** From the most recently used. */
    private final Loaded[] cache = new Loaded[CACHED_PAGES];

    MergedRows(List<RecordPage> pages) {
        this(pages, new int[pages.size() + 1]);
        for (int i = 0; i < pages.size(); i++) {
            firsts[i + 1] = firsts[i] + pages.get(i).count();
        }
    }

    private MergedRows(List<RecordPage> pages, int[] firsts) {
        this.pages = pages;
        this.firsts = firsts;
        Arrays.fill(cache, new Loaded(0, new byte[0], new IntList()));
    }

    @Override
    public int size() {
        return firsts[pages.size()];
    }

    @Override
    public MergedRows share() {
        return new MergedRows(pages, firsts);
    }

    @Override
    public Slice row(int position, Slice result) {
        int at = locate(position);
        return SortRecord.row(cache[0].bytes, at, result);
    }

    @Override
    public Slice key(int position, Slice result) {
        int at = locate(position);
        return SortRecord.key(cache[0].bytes, at, result);
    }

    @Override
    public Slice partitionKey(int position, Slice result) {
        int at = locate(position);
        return SortRecord.partitionKey(cache[0].bytes, at, result);
    }

    /** Makes a row's page the first of the cache, and returns the row's place in it. */
    private int locate(int position) {
        if (!cache[0].holds(position)) {
            int index = 1;
            while (index < CACHED_PAGES - 1 && !cache[index].holds(position)) {
                index++;
            }
            Loaded found = cache[index].holds(position) ? cache[index] : load(position);
            System.arraycopy(cache, 0, cache, 1, index);
            cache[0] = found;
        }
        return cache[0].places.get(position - cache[0].first);
    }

    private Loaded load(int position) {
        int found = Arrays.binarySearch(firsts, position);
        int number = found >= 0 ? found : ~found - 1;
        byte[] bytes = pages.get(number).readForGood();
        IntList places = new IntList();
        for (int at = RecordPage.HEADER; at <= bytes.length; at = RecordPage.after(bytes, at)) {
            places.add(at);
        }
        return new Loaded(firsts[number], bytes, places);
    }
}
