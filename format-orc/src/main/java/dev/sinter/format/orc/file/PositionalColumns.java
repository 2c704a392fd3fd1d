package dev.sinter.format.orc.file;

import static dev.sinter.ErrorCondition.CANNOT_MERGE_SCHEMAS;

import dev.sinter.SinterException;
import dev.sinter.files.schema.SchemaMerger;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Hive may name a file's columns {@code _col0}, {@code _col1} and so on. They then stand for a table's by position. */
public final class PositionalColumns {
    private PositionalColumns() {}

    /** Merges the schemas of files. Those with names of their own give them to the others. */
    public static StructType merge(Map<StructType, String> schemas) {
        SchemaMerger merger = new SchemaMerger();
        schemas.forEach((schema, location) -> {
            if (!isPositional(schema)) {
                merger.add(location, schema);
            }
        });
        StructType named = merger.merged();
        schemas.forEach((schema, location) -> {
            if (isPositional(schema)) {
                requireOneOrder(schemas, named, schema.size(), location);
                merger.add(location, rename(schema, named));
            }
        });
        return merger.merged();
    }

    private static void requireOneOrder(Map<StructType, String> schemas, StructType named, int width, String location) {
        schemas.forEach((schema, other) -> {
            for (int i = 0; !isPositional(schema) && i < Math.min(width, schema.size()); i++) {
                if (!schema.field(i).name().equalsIgnoreCase(named.field(i).name())) {
                    throw new SinterException(
                            CANNOT_MERGE_SCHEMAS,
                            location + " knows its columns only by position, but column " + (i + 1) + " is "
                                    + schema.field(i).name() + " in " + other + " and "
                                    + named.field(i).name()
                                    + " in another file. Declare the table's columns, or read them as two tables.");
                }
            }
        });
    }

    /** Returns a file's columns under the names that a table has for them. */
    static StructType rename(StructType file, StructType table) {
        if (!isPositional(file) && !isPositional(table)) {
            return file;
        }
        List<StructField> fields = new ArrayList<>(file.fields());
        for (int i = 0; i < fields.size(); i++) {
            List<Integer> namesakes = table.indexesOf(file.field(i).name());
            if (!namesakes.isEmpty() && !namesakes.contains(i)) {
                // The table uses the very name elsewhere, so it means names.
                return file;
            }
            if (i < table.size()) {
                fields.set(
                        i, StructField.of(table.field(i).name(), file.field(i).type()));
            }
        }
        return StructType.of(fields);
    }

    private static boolean isPositional(StructType schema) {
        return schema.size() > 0
                && IntStream.range(0, schema.size())
                        .allMatch(i -> schema.field(i).name().equals("_col" + i));
    }
}
