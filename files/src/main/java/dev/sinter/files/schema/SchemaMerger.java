package dev.sinter.files.schema;

import static dev.sinter.ErrorCondition.CANNOT_MERGE_SCHEMAS;

import dev.sinter.SinterException;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Merges the schemas of a table's files. Fields keep the order and the spelling in which they are first seen. */
public final class SchemaMerger {
    /** Each different schema so far, with the first file that had it. */
    private final Map<StructType, String> seen = new LinkedHashMap<>();

    private StructType merged = StructType.of();

    public void add(String location, StructType schema) {
        if (seen.containsKey(schema)) {
            return;
        }
        try {
            merged = mergeFields(merged, schema, "");
        } catch (Conflict conflict) {
            throw explain(conflict, location, schema);
        }
        seen.put(schema, location);
    }

    public StructType merged() {
        return merged;
    }

    /** Finds the earlier file that the conflict is with, by merging again until it arises. */
    private SinterException explain(Conflict conflict, String location, StructType schema) {
        StructType earlier = StructType.of();
        for (Map.Entry<StructType, String> file : seen.entrySet()) {
            try {
                earlier = mergeFields(earlier, file.getKey(), "");
                mergeFields(earlier, schema, "");
            } catch (Conflict first) {
                return new SinterException(
                        CANNOT_MERGE_SCHEMAS,
                        "Column " + first.column + " is " + first.earlier + " in " + file.getValue() + ", but "
                                + first.later + " in " + location
                                + ", and no type holds both. Rewrite one of the files, or read them as two tables.");
            }
        }
        throw new IllegalStateException("A conflict arose only once", conflict);
    }

    private static DataType merge(DataType earlier, DataType later, String column) throws Conflict {
        if (earlier instanceof StructType a && later instanceof StructType b) {
            return mergeFields(a, b, column + ".");
        }
        if (earlier instanceof ArrayType a && later instanceof ArrayType b) {
            return ArrayType.of(merge(a.elementType(), b.elementType(), column + ".element"));
        }
        if (earlier instanceof MapType a && later instanceof MapType b) {
            return MapType.of(
                    merge(a.keyType(), b.keyType(), column + ".key"),
                    merge(a.valueType(), b.valueType(), column + ".value"));
        }
        DataType common = Widening.common(earlier, later);
        if (common == null) {
            throw new Conflict(column, earlier.toString(), later.toString());
        }
        return common;
    }

    private static StructType mergeFields(StructType earlier, StructType later, String prefix) throws Conflict {
        List<StructField> fields = new ArrayList<>(earlier.fields());
        int[] matches = FieldMatcher.match(later, earlier);
        for (int i = 0; i < matches.length; i++) {
            if (matches[i] == FieldMatcher.MISSING) {
                fields.add(later.field(i));
            } else {
                StructField field = earlier.field(matches[i]);
                DataType type = merge(field.type(), later.field(i).type(), prefix + field.name());
                fields.set(matches[i], StructField.of(field.name(), type));
            }
        }
        return StructType.of(fields);
    }

    private static final class Conflict extends Exception {
        private static final long serialVersionUID = 1;

        final String column;
        final String earlier;
        final String later;

        Conflict(String column, String earlier, String later) {
            this.column = column;
            this.earlier = earlier;
            this.later = later;
        }
    }
}
