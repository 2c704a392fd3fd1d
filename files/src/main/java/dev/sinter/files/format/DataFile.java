package dev.sinter.files.format;

import dev.sinter.files.io.InputFile;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.Collections;
import java.util.List;

/**
 * One file, whose footer has been read. It holds nothing open, and threads share it: each call is given the file as the
 * calling thread has it open.
 */
public interface DataFile {
    /** Returns the file's own columns, as its footer has them or as they are inferred. */
    StructType schema(InputFile input) throws IOException;

    /** Returns roughly how many rows the file has. */
    long estimatedRows(InputFile input) throws IOException;

    /** Returns estimates, within this file, for each of a table's stored columns. */
    default List<ColumnStatistics> statistics(InputFile input, StructType schema) throws IOException {
        return Collections.nCopies(schema.size(), ColumnStatistics.UNKNOWN);
    }

    /** Returns, in order, the pieces of the file that can be read apart and may hold a row that the scan wants. */
    List<FileRange> plan(InputFile input, FileScan scan) throws IOException;

    /** Divides a planned range into at most {@code count}, for a scan that would leave threads idle. */
    default List<FileRange> divide(FileRange range, int count) {
        return List.of(range);
    }

    /** Starts to read a range, which may have been planned in another process. */
    RangeReader read(InputFile input, FileScan scan, FileRange range) throws IOException;

    /** Returns the byte of the file by which a planned range belongs to one slice of it. */
    default long anchorOf(FileRange range) {
        return 0;
    }
}
