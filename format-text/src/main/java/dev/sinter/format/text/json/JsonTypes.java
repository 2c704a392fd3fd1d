package dev.sinter.format.text.json;

import dev.sinter.files.schema.VectorValues;
import dev.sinter.format.text.infer.CommonTypes;
import dev.sinter.format.text.io.TextFile;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Makes one schema of those that were inferred from several files. */
final class JsonTypes {
    private JsonTypes() {}

    static StructType ofTable(Set<StructType> files, boolean dropsNullFields) {
        DataType merged = StructType.of();
        for (StructType file : files) {
            merged = merge(merged, file);
        }
        return (StructType) Objects.requireNonNullElse(settle(merged, dropsNullFields), StructType.of());
    }

    static DataType merge(DataType a, DataType b) {
        if (a instanceof ArrayType first && b instanceof ArrayType second) {
            return ArrayType.of(merge(first.elementType(), second.elementType()));
        }
        if (!(a instanceof StructType first && b instanceof StructType second)) {
            return CommonTypes.of(a, b);
        }
        Map<String, StructField> fields = new TreeMap<>();
        first.fields().forEach(field -> fields.put(field.name(), field));
        for (StructField field : second.fields()) {
            StructField known = fields.get(field.name());
            fields.put(
                    field.name(),
                    known == null ? field : StructField.of(field.name(), merge(known.type(), field.type())));
        }
        return StructType.of(List.copyOf(fields.values()));
    }

    /** Makes strings of what was only ever null, and returns null for what has no field at all. */
    private static @Nullable DataType settle(DataType type, boolean dropsNullFields) {
        if (type instanceof ArrayType array) {
            DataType element = settle(array.elementType(), dropsNullFields);
            return element == null ? null : ArrayType.of(element);
        }
        if (!(type instanceof StructType struct)) {
            return !type.equals(DataType.VOID) ? type : dropsNullFields ? null : DataType.STRING;
        }
        List<StructField> fields = new ArrayList<>();
        for (StructField field : struct.fields()) {
            DataType settled = settle(field.type(), dropsNullFields);
            if (settled != null) {
                fields.add(StructField.of(field.name(), settled));
            }
        }
        StructType settled = StructType.of(fields);
        TextFile.requireDistinct(settled, "The JSON spells that key in two ways. Correct it, or declare the columns.");
        return fields.isEmpty() ? null : settled;
    }

    static boolean canBeRead(DataType type) {
        return !(type instanceof MapType map && !map.keyType().equals(DataType.STRING))
                && VectorValues.partTypes(type).stream().allMatch(JsonTypes::canBeRead);
    }
}
