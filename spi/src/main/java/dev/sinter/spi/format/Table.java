package dev.sinter.spi.format;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.LongConsumer;

/** Rows that queries can read, such as those of some files. A schema or a scan sees them as they are then. Thread-safe. */
public interface Table {
    /** The hidden column that describes a row's file. */
    String METADATA = "_metadata";

    /** The hidden string column that the function of this name reads. */
    String INPUT_FILE_NAME = "input_file_name()";

    /**
     * Returns the names and types of the columns. A column, though no part of one, may be a {@link
     * dev.sinter.types.CharType}, if its values are read padded to that length.
     */
    StructType schema();

    /**
     * Returns the columns that a query reaches only by name, such as {@link #METADATA}. The schema of a request has all
     * of them after the table's own, or none.
     */
    default StructType hiddenColumns() {
        return StructType.of();
    }

    /** Returns roughly how many rows there are, for choosing between plans. */
    long estimatedRows();

    /** Returns estimates for a column of the last {@link #schema}, for choosing between plans. */
    default ColumnStatistics statistics(int column) {
        return ColumnStatistics.UNKNOWN;
    }

    /**
     * Returns the indexes, in the last {@link #schema}, of the columns that are constant within each partition, such as
     * a folder. A {@link PartitionFilter} is given their values.
     */
    default List<Integer> partitionColumns() {
        return List.of();
    }

    /**
     * Divides a scan into splits that threads can read at once, in the order of the files and their rows.
     *
     * @param bytesRead is told of the bytes taken from storage, by as many threads as the request's parallelism
     */
    List<Split> splits(ScanRequest request, LongConsumer bytesRead);

    /**
     * Returns the split that gave these {@link Split#toBytes bytes}, without listing the table's files. The request may
     * need other columns than the one that the split was made for, but its filter must let no more rows pass.
     */
    default Split restore(ScanRequest request, byte[] split) {
        throw new IllegalArgumentException("No split of this table has bytes");
    }

    /** Returns the rows of a slice of any file in this table's format and storage, without listing the table's files. */
    default Split slice(ScanRequest request, FileSlice slice) {
        throw new SinterException(UNSUPPORTED_FEATURE, "This table cannot be read by ranges of bytes. Use its splits.");
    }
}
