package dev.sinter.format.orc.table;

import dev.sinter.SinterException;
import dev.sinter.format.orc.scan.TableFile;
import dev.sinter.format.orc.schema.PartitionValues;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Adds to a table's schema the columns that its folders name. */
final class PartitionColumns {
    private PartitionColumns() {}

    /** As in Spark, they come last, but for one that the files also have: it takes the place of theirs. */
    static StructType addTo(StructType stored, List<TableFile> files) {
        List<StructField> fields = new ArrayList<>(stored.fields());
        for (StructField column : infer(files)) {
            List<Integer> same = stored.indexesOf(column.name());
            if (same.isEmpty()) {
                fields.add(column);
            } else {
                fields.set(same.get(0), column);
            }
        }
        return StructType.of(fields);
    }

    private static List<StructField> infer(List<TableFile> files) {
        TableFile first = files.get(0);
        List<String> names = names(first);
        if (names.stream().map(name -> name.toLowerCase(Locale.ROOT)).distinct().count() < names.size()) {
            throw new SinterException(
                    "COLUMN_ALREADY_EXISTS",
                    "The folders above " + first.entry().location() + " name a column twice. Rename one of them.");
        }
        DataType[] types = new DataType[names.size()];
        Arrays.fill(types, DataType.VOID);
        Set<String> seen = new HashSet<>();
        for (TableFile file : files) {
            requireSameNames(first, names, file);
            for (int i = 0; i < types.length; i++) {
                String folder = file.partition().folders().get(i);
                if (seen.add(folder)) {
                    types[i] = PartitionValues.commonType(types[i], PartitionValues.inferType(folder));
                }
            }
        }
        List<StructField> columns = new ArrayList<>();
        for (int i = 0; i < types.length; i++) {
            columns.add(StructField.of(names.get(i), types[i]));
        }
        return columns;
    }

    private static List<String> names(TableFile file) {
        List<String> names = new ArrayList<>();
        for (String folder : file.partition().folders()) {
            names.add(PartitionValues.columnOf(folder));
        }
        return names;
    }

    private static void requireSameNames(TableFile first, List<String> expected, TableFile file) {
        List<String> names = names(file);
        if (!String.join("/", names).equalsIgnoreCase(String.join("/", expected))) {
            throw new SinterException(
                    "CONFLICTING_PARTITION_COLUMN_NAMES",
                    first.entry().location() + " is partitioned by " + expected + ", but "
                            + file.entry().location() + " by " + names
                            + ". Put all files under the same columns, or read them as separate tables.");
        }
    }
}
