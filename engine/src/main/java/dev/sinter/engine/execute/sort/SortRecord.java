package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.memory.RecordList;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.memory.RowLayout;

/**
 * The layout of a row that is being sorted: a word with the lengths of its key and of that key's part for the partition,
 * the key padded with zeros, and the row. Its tag is the number of its morsel.
 */
final class SortRecord {
    private static final int KEY = Long.BYTES;

    private SortRecord() {}

    static int add(RecordList records, OrderKey key, byte[] row, int rowLength, int morsel) {
        int keyRoom = (int) RowLayout.padded(key.length());
        int at = records.add(KEY + keyRoom + rowLength, morsel);
        byte[] page = records.lastPage().bytes();
        Rows.putLong(page, at, (long) key.partitionLength() << Integer.SIZE | key.length());
        for (int depth = 0; depth < keyRoom; depth += Long.BYTES) {
            Rows.putLong(page, at + KEY + depth, Long.reverseBytes(key.word(depth)));
        }
        System.arraycopy(row, 0, page, at + KEY + keyRoom, rowLength);
        return at;
    }

    static int keyLength(byte[] page, int at) {
        return Rows.intAt(page, at);
    }

    /** Returns the word that starts within the key at a depth, as a number without a sign. */
    static long keyWord(byte[] page, int at, int depth) {
        return Long.reverseBytes(Rows.longAt(page, at + KEY + depth));
    }

    static Slice key(byte[] page, int at, Slice result) {
        return result.set(page, at + KEY, keyLength(page, at));
    }

    static Slice partitionKey(byte[] page, int at, Slice result) {
        return result.set(page, at + KEY, Rows.intAt(page, at + Integer.BYTES));
    }

    static Slice row(byte[] page, int at, Slice result) {
        int start = KEY + (int) RowLayout.padded(keyLength(page, at));
        return result.set(page, at + start, RecordPage.length(page, at) - start);
    }

    /** Orders records by their keys, of which none is the start of another, and then by their morsels. */
    static int compare(byte[] page, int at, byte[] otherPage, int otherAt) {
        int length = keyLength(page, at);
        for (int depth = 0; depth < length; depth += Long.BYTES) {
            int order = Long.compareUnsigned(keyWord(page, at, depth), keyWord(otherPage, otherAt, depth));
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(RecordPage.tag(page, at), RecordPage.tag(otherPage, otherAt));
    }
}
