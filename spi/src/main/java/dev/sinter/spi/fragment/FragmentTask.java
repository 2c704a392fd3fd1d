package dev.sinter.spi.fragment;

import dev.sinter.spi.format.FileSlice;
import dev.sinter.spi.format.Storage;
import java.nio.file.Path;
import java.util.List;

/** What one run of a fragment is given. Only the run's thread calls it. */
public interface FragmentTask {
    /** Starts a {@link Relation.Rows}. It is asked for at most once, and not at all if the result does not need it. */
    RowInput rows(int input);

    /** Returns what a {@link Relation.Files} reads. */
    FileInput files(int input);

    /** Returns the values of the parameters, as the bytes of one row. */
    byte[] parameters();

    /** Is told how many bytes the run holds whenever that changes, and returns how many it may hold. */
    long memoryLimit(long held);

    /** Returns the folder to spill to. */
    Path spillFolder();

    /** Rows laid out as Spark's {@code UnsafeRow}. Their bytes are trusted. */
    interface RowInput {
        /** Hands the next row to a sink, or returns false at the end. What it throws comes out of the cursor as it is. */
        boolean next(RowSink sink);
    }

    /** Takes a copy of a row. */
    interface RowSink {
        /** Copies the row that lies in a range of an array. */
        void add(byte[] bytes, int offset, int length);
    }

    /** Parts of files, which are read in turn. */
    interface FileInput {
        /** Returns the storage that has the files. */
        Storage storage();

        /** Returns the parts. */
        List<FileSlice> slices();

        /** Is told that the rows to come are of the slice at an index. */
        void started(int slice);

        /** Is told that the reading of a slice is over, and what that took. */
        void ended(long rows, long bytes);
    }
}
