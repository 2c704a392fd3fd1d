package dev.sinter.spi.format;

import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;

/** Files that are read as one table. Every call sees them as they are then. Thread-safe. */
public interface Table {
    /** Returns the names and types of the columns. */
    StructType schema();

    /**
     * Returns the length of each string column that is stored as {@code CHAR(n)}, by its name in the last {@link
     * #schema}. Its values are padded with spaces to that many characters, and comparisons allow for it.
     */
    default Map<String, Integer> charLengths() {
        return Map.of();
    }

    /** Returns roughly how many rows there are, for choosing between plans. */
    long estimatedRows();

    /**
     * Divides a scan into splits that threads can read at once, in the order of the files and their rows.
     *
     * @param bytesRead is told of the bytes taken from storage
     */
    List<Split> splits(ScanRequest request, LongConsumer bytesRead);

    /**
     * Returns the split that gave these {@link Split#toBytes bytes}, without listing the table's files. The request may
     * need other columns than the one that the split was made for, but its filter must let no more rows pass.
     */
    default Split restore(ScanRequest request, byte[] split) {
        throw new IllegalArgumentException("No split of this table has bytes");
    }
}
