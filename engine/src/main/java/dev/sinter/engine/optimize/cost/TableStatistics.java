package dev.sinter.engine.optimize.cost;

import dev.sinter.spi.format.ColumnStatistics;

/** What the formats know of a statement's tables, by the key of each scan. Asking may read files. */
public interface TableStatistics {
    long estimatedRows(String table);

    ColumnStatistics statistics(String table, int column);
}
