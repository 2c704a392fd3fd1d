package dev.sinter.files.table;

import dev.sinter.files.format.FileScan;
import dev.sinter.files.layout.Partition;
import dev.sinter.files.schema.ConstantVector;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What all the splits of one scan share. It parts a request into what files give and what folders do. Thread-safe. */
final class TableScan {
    private final FileOpener opener;
    private final PartitionValues values;
    private final ScanRequest request;
    /** The requested schema without hidden columns. */
    private final StructType own;

    private final int minStoredColumns;
    /** By the indexes of the partition columns, which are the same for all files unless the table is being changed. */
    private final Map<Set<Integer>, FileScan> fileScans = new ConcurrentHashMap<>();

    /** Files are known to have the first {@code minStoredColumns}, even if folders name some of them too. */
    TableScan(FileOpener opener, PartitionValues values, ScanRequest request, int minStoredColumns) {
        this.opener = opener;
        this.values = values;
        this.request = request;
        this.own = MetadataColumns.removeFrom(request.schema());
        this.minStoredColumns = minStoredColumns;
    }

    FileOpener opener() {
        return opener;
    }

    ScanRequest request() {
        return request;
    }

    int minStoredColumns() {
        return minStoredColumns;
    }

    boolean wants(Partition partition) {
        List<@Nullable Object> row = new ArrayList<>();
        partition.foldersIn(own).forEach((column, folder) -> row.add(values.of(folder, typeOf(column))));
        return row.isEmpty() || request.partitionFilter().mayMatch(row);
    }

    /** Returns what is wanted of the files of a partition. */
    FileScan ofFilesIn(Partition partition) {
        return fileScans.computeIfAbsent(Set.copyOf(partition.foldersIn(own).keySet()), this::without);
    }

    private FileScan without(Set<Integer> inFolders) {
        int stored = own.size();
        Set<Integer> constant = new HashSet<>(inFolders);
        IntStream.range(own.size(), request.schema().size()).forEach(constant::add);
        while (stored > minStoredColumns && constant.contains(stored - 1)) {
            stored--;
        }
        return FileScan.of(request, stored, constant);
    }

    /** Returns new vectors for the needed columns that are the same in all of a file's rows, by their indexes. */
    Map<Integer, ConstantVector> constantsOf(TableFile file) {
        Map<Integer, ConstantVector> constants = new HashMap<>();
        Map<Integer, String> folders = file.partition().foldersIn(own);
        for (int column = 0; column < request.schema().size(); column++) {
            Need need = request.need().part(column);
            String folder = folders.get(column);
            if (!need.isNothing() && column >= own.size()) {
                Object value =
                        MetadataColumns.of(opener.storage(), file.entry()).get(column - own.size());
                constants.put(column, new ConstantVector(typeOf(column), need, value));
            } else if (!need.isNothing() && folder != null) {
                constants.put(
                        column, new ConstantVector(typeOf(column), need, values.inVector(folder, typeOf(column))));
            }
        }
        return constants;
    }

    private DataType typeOf(int column) {
        return request.schema().field(column).type();
    }
}
