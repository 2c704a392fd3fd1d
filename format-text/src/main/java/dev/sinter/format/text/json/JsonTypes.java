package dev.sinter.format.text.json;

import dev.sinter.files.schema.NestedTypes;
import dev.sinter.format.text.io.SchemaChecks;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.Objects;
import java.util.Set;

/** Makes one schema of those that were inferred from several files. */
final class JsonTypes {
    private JsonTypes() {}

    static StructType ofTable(Set<StructType> files, boolean dropsNullFields, TextConversions conversions) {
        DataType merged = StructType.of();
        for (StructType file : files) {
            merged = conversions.commonType(merged, file);
        }
        DataType settled =
                Objects.requireNonNullElse(conversions.settledType(merged, dropsNullFields), StructType.of());
        requireDistinctKeys(settled);
        return (StructType) settled;
    }

    private static void requireDistinctKeys(DataType type) {
        NestedTypes.partTypes(type).forEach(JsonTypes::requireDistinctKeys);
        if (type instanceof StructType struct) {
            SchemaChecks.requireDistinct(
                    struct, "The JSON spells that key in two ways. Correct it, or declare the columns.");
        }
    }

    static boolean canBeRead(DataType type) {
        return !(type instanceof MapType map && !map.keyType().equals(DataType.STRING))
                && NestedTypes.partTypes(type).stream().allMatch(JsonTypes::canBeRead);
    }
}
