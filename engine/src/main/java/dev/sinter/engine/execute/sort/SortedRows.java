package dev.sinter.engine.execute.sort;

import dev.sinter.engine.runtime.Slice;

/** Rows in the order of their keys, which are read by position. What a slice is pointed at stays valid. */
public interface SortedRows {
    int size();

    /** Returns these rows for one more driver to read. */
    SortedRows share();

    Slice row(int position, Slice result);

    Slice key(int position, Slice result);

    /** Returns the start of a row's key, up to where {@link OrderKey#endPartitionKeys} was called. */
    Slice partitionKey(int position, Slice result);

    /** Says that some rows, if there are so many, will soon be read. */
    default void prefetch(int from, int to) {}
}
