package dev.sinter.files.table;

import static dev.sinter.ErrorCondition.COLUMN_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.CONFLICTING_PARTITION_COLUMN_NAMES;

import dev.sinter.SinterException;
import dev.sinter.files.layout.Partition;
import dev.sinter.files.schema.VectorValues;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The columns that the folders of a table's files name. */
final class PartitionColumns {
    private final PartitionValues values;
    /** The bytes of each partition's files. */
    private final Map<Partition, Long> sizes = new LinkedHashMap<>();

    private final Partition first;

    PartitionColumns(List<TableFile> files, PartitionValues values) {
        this.values = values;
        this.first = files.isEmpty() ? Partition.NONE : files.get(0).partition();
        List<String> names = first.columns();
        if (names.stream().map(name -> name.toLowerCase(Locale.ROOT)).distinct().count() < names.size()) {
            throw new SinterException(
                    COLUMN_ALREADY_EXISTS,
                    "The folders above " + files.get(0).entry().location()
                            + " name a column twice. Rename one of them.");
        }
        for (TableFile file : files) {
            if (!sizes.containsKey(file.partition())) {
                requireSameNames(files.get(0), file);
            }
            sizes.merge(file.partition(), file.entry().size(), Long::sum);
        }
    }

    private static void requireSameNames(TableFile first, TableFile file) {
        List<String> expected = first.partition().columns();
        List<String> names = file.partition().columns();
        if (!String.join("/", names).equalsIgnoreCase(String.join("/", expected))) {
            throw new SinterException(
                    CONFLICTING_PARTITION_COLUMN_NAMES,
                    first.entry().location() + " is partitioned by " + expected + ", but "
                            + file.entry().location() + " by " + names
                            + ". Put all files under the same columns, or read them as separate tables.");
        }
    }

    /** Returns those of some declared columns that the files store. */
    StructType storedOf(StructType declared) {
        Set<Integer> inFolders = first.foldersIn(declared).keySet();
        return StructType.of(IntStream.range(0, declared.size())
                .filter(column -> !inFolders.contains(column))
                .mapToObj(declared::field)
                .toList());
    }

    /**
     * Returns the table's schema. As in Spark, partition columns come last, but for one that the files also have: it
     * takes the place of theirs. Those that are not declared have inferred types.
     */
    StructType addTo(StructType stored, StructType declared) {
        List<StructField> fields = new ArrayList<>(stored.fields());
        List<String> names = first.columns();
        for (int level = 0; level < names.size(); level++) {
            List<Integer> given = declared.indexesOf(names.get(level));
            StructField column =
                    given.isEmpty() ? StructField.of(names.get(level), inferType(level)) : declared.field(given.get(0));
            List<Integer> same = stored.indexesOf(column.name());
            same.forEach(index -> fields.set(index, column));
            if (same.isEmpty()) {
                fields.add(column);
            }
        }
        return StructType.of(fields);
    }

    private DataType inferType(int level) {
        return sizes.keySet().stream()
                .map(partition -> partition.folders().get(level))
                .distinct()
                .map(values::inferType)
                .reduce(DataType.VOID, PartitionValues::commonType);
    }

    List<Integer> indexesIn(StructType schema) {
        return List.copyOf(first.foldersIn(schema).keySet());
    }

    /** Returns what the folders say of a column. Rows are taken to be spread as bytes are. */
    ColumnStatistics statistics(StructType schema, int column) {
        DataType type = schema.field(column).type();
        int level = first.folders().indexOf(first.foldersIn(schema).get(column));
        SortedSet<Object> distinct = new TreeSet<>(VectorValues::compare);
        double bytes = 0;
        double nullBytes = 0;
        for (Map.Entry<Partition, Long> partition : sizes.entrySet()) {
            Object value = values.inVector(partition.getKey().folders().get(level), type);
            bytes += partition.getValue();
            if (value == null) {
                nullBytes += partition.getValue();
            } else {
                distinct.add(value);
            }
        }
        ColumnStatistics counted =
                ColumnStatistics.UNKNOWN.withNullFraction(nullBytes / bytes).withDistinctValues(distinct.size());
        return distinct.isEmpty()
                ? counted
                : counted.withRange(
                        VectorValues.toJava(distinct.first(), type), VectorValues.toJava(distinct.last(), type));
    }
}
