package dev.sinter.format.text.sheet;

import dev.sinter.files.format.FileRange;
import dev.sinter.format.text.csv.CsvDialect;
import dev.sinter.types.StructType;
import java.util.List;

/**
 * All that a pass over a file has found.
 *
 * @param width how many cells each record has
 * @param rows the ranges of the table's rows, which start at records
 * @param quotesNulls whether the file quotes every cell, so that two quotes are a null and not an empty string
 */
record Sheet(CsvDialect dialect, int width, List<SheetColumn> columns, List<FileRange> rows, boolean quotesNulls) {
    StructType schema() {
        return StructType.of(columns.stream().map(SheetColumn::field).toList());
    }
}
