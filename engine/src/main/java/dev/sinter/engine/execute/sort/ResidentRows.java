package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.Slice;

/** Sorted rows that stay where they were put. A row's address is the number of its page and then its place. */
final class ResidentRows implements SortedRows {
    private final byte[][] pages;
    private final long[] addresses;

    /** Keeps the compiler from dropping the loads of {@link #prefetch}. */
    private int touched;

    ResidentRows(byte[][] pages, long[] addresses) {
        this.pages = pages;
        this.addresses = addresses;
    }

    static long address(int page, int at) {
        return (long) page << Integer.SIZE | at;
    }

    byte[] page(int position) {
        return pages[(int) (addresses[position] >>> Integer.SIZE)];
    }

    int place(int position) {
        return (int) addresses[position];
    }

    int keyLength(int position) {
        return SortRecord.keyLength(page(position), place(position));
    }

    long keyWord(int position, int depth) {
        return SortRecord.keyWord(page(position), place(position), depth);
    }

    @Override
    public int size() {
        return addresses.length;
    }

    @Override
    public ResidentRows share() {
        return new ResidentRows(pages, addresses);
    }

    @Override
    public Slice row(int position, Slice result) {
        return SortRecord.row(page(position), place(position), result);
    }

    @Override
    public Slice key(int position, Slice result) {
        return SortRecord.key(page(position), place(position), result);
    }

    @Override
    public Slice partitionKey(int position, Slice result) {
        return SortRecord.partitionKey(page(position), place(position), result);
    }

    /** Touches both ends of each record. The loads are independent, so the processor makes many at once. */
    @Override
    public void prefetch(int from, int to) {
        int sum = touched;
        for (int position = from; position < Math.min(to, size()); position++) {
            byte[] page = page(position);
            int at = place(position);
            sum += page[at + RecordPage.length(page, at) - 1];
        }
        touched = sum;
    }
}
