package dev.sinter.connector.spark;

import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Spells names and constants in SQL, exactly and whatever the settings are. */
final class SqlText {
    private static final LocalDateTime EPOCH = LocalDateTime.of(1970, 1, 1, 0, 0);

    private SqlText() {}

    static String name(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    static String string(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    /** Returns the SQL for a value in Spark's internal form, or null if it has none here. */
    static @Nullable String constant(@Nullable Object value, DataType type) {
        if (value == null) {
            return "NULL";
        } else if (value instanceof Boolean) {
            return value.toString();
        } else if (type instanceof NumericType) {
            return "CAST('" + value + "' AS " + type.sql() + ")";
        } else if (value instanceof UTF8String text && type.equals(DataTypes.StringType)) {
            return text.isValid() ? string(text.toString()) : "CAST(" + binary(text.getBytes()) + " AS STRING)";
        } else if (value instanceof byte[] bytes && type.equals(DataTypes.BinaryType)) {
            return binary(bytes);
        } else if (type.equals(DataTypes.DateType)) {
            return "date_from_unix_date(" + value + ")";
        } else if (type.equals(DataTypes.TimestampType)) {
            return "timestamp_micros(" + value + "L)";
        } else if (value instanceof Long micros && type.equals(DataTypes.TimestampNTZType)) {
            return "CAST('" + EPOCH.plus(micros, ChronoUnit.MICROS) + "' AS TIMESTAMP_NTZ)";
        }
        return null;
    }

    private static String binary(byte[] bytes) {
        return "X'" + HexFormat.of().formatHex(bytes) + "'";
    }
}
