package dev.sinter.connector.spark;

import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.StringJoiner;

/**
 * Writes the SQL that narrows columns to the nested fields that Spark requires. It may keep more than that, because
 * Spark finds the fields again by name in the schema that the scan reports.
 */
final class Projections {
    private Projections() {}

    static String selectList(StructType schema, StructType required) {
        if (required.size() == 0) {
            // SQL cannot select nothing. A row of no columns has none of its bytes read.
            return "NULL";
        }
        StringJoiner columns = new StringJoiner(", ");
        for (StructField column : required.fields()) {
            String name = SqlText.name(column.name());
            DataType type = schema.field(schema.indexesOf(column.name()).get(0)).type();
            columns.add(narrow("input." + name, type, column.type(), 0) + " AS " + name);
        }
        return columns.toString();
    }

    private static String narrow(String value, DataType type, DataType required, int depth) {
        if (type.equals(required)) {
            return value;
        }
        String part = "part" + depth;
        if (type instanceof ArrayType array && required instanceof ArrayType wanted) {
            String element = narrow(part, array.elementType(), wanted.elementType(), depth + 1);
            return "transform(" + value + ", " + part + " -> " + element + ")";
        }
        if (type instanceof MapType map && required instanceof MapType wanted) {
            // Keys stay whole, as narrowed ones could collide.
            String entry = narrow(part, map.valueType(), wanted.valueType(), depth + 1);
            return "transform_values(" + value + ", (key, " + part + ") -> " + entry + ")";
        }
        return type instanceof StructType struct && required instanceof StructType wanted
                ? narrowStruct(value, struct, wanted, depth)
                : value;
    }

    private static String narrowStruct(String value, StructType type, StructType required, int depth) {
        StringJoiner fields = new StringJoiner(", ", "named_struct(", ")");
        for (StructField field : required.fields()) {
            List<Integer> matches = type.indexesOf(field.name());
            if (matches.size() != 1) {
                return value;
            }
            StructField stored = type.field(matches.get(0));
            fields.add(SqlText.string(stored.name()));
            fields.add(narrow(value + "." + SqlText.name(stored.name()), stored.type(), field.type(), depth));
        }
        return "if(" + value + " IS NULL, NULL, " + fields + ")";
    }
}
