package dev.sinter.format.parquet;

import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableSource;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What a scan of one file gave, and which of the file's bytes it took for that. */
record Scanned(List<Object> rows, List<Integer> batchSizes, BitSet bytesRead) {
    static final ScanFilter NO_FILTER = new ScanFilter.And(List.of());

    static Table table(byte[] file) {
        return table(file, Settings.DEFAULTS);
    }

    static Table table(byte[] file, Settings settings) {
        return new ParquetFormat().open(new TableSource(new MemoryFile(file), MemoryFile.NAME), settings);
    }

    static Scanned of(byte[] file) {
        return of(file, Need.ALL, NO_FILTER);
    }

    static Scanned of(byte[] file, Need need, ScanFilter filter) {
        return of(file, new ScanRequest(table(file).schema(), need, filter).withParallelism(1), Settings.DEFAULTS);
    }

    static Scanned of(byte[] file, ScanRequest request, Settings settings) {
        MemoryFile storage = new MemoryFile(file);
        Table table = new ParquetFormat().open(new TableSource(storage, MemoryFile.NAME), settings);
        Scanned scanned = new Scanned(new ArrayList<>(), new ArrayList<>(), storage.bytesRead);
        for (Split split : table.splits(request, bytes -> {})) {
            try (BatchReader reader = split.open(bytes -> {})) {
                for (int count = reader.next(); count > 0; count = reader.next()) {
                    scanned.batchSizes.add(count);
                    for (int i = 0; i < count; i++) {
                        scanned.rows.add(Rows.valueAt(reader.columns(), request.schema(), request.need(), i));
                    }
                }
            }
        }
        return scanned;
    }

    /** Returns the values of one column. */
    List<Object> column(int index) {
        return rows.stream().<Object>map(row -> ((List<?>) row).get(index)).toList();
    }
}
