package dev.sinter.connector.jdbc.result;

import dev.sinter.Row;
import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.value.Conversions;
import dev.sinter.connector.jdbc.value.JdbcType;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the objects that {@code getObject} gives. */
public final class JdbcValues {
    private JdbcValues() {}

    /** Returns a plain value as an instance of {@link JdbcType#javaClass}. */
    public static @Nullable Object of(@Nullable Object value, DataType type, ZoneId zone) throws SQLException {
        if (value == null) {
            return null;
        } else if (type instanceof ArrayType array) {
            return new SinterArray(array.elementType(), (List<?>) value, zone);
        } else if (type instanceof StructType) {
            return new SinterStruct((Row) value, zone);
        } else if (type instanceof MapType map) {
            Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                entries.put(of(entry.getKey(), map.keyType(), zone), of(entry.getValue(), map.valueType(), zone));
            }
            return entries;
        }
        return Conversions.convert(value, JdbcType.of(type).javaClass(), zone, null);
    }

    /** No type is user-defined, so a map that names some could only be ignored. */
    public static void checkNoTypeMap(@Nullable Map<String, Class<?>> types) throws SQLException {
        if (types != null && !types.isEmpty()) {
            throw SqlErrors.unsupported("type maps");
        }
    }
}
