package dev.sinter.connector.jdbc.value;

import dev.sinter.types.ArrayType;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import dev.sinter.types.VarcharType;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Date;
import java.sql.Struct;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Duration;
import java.time.Period;
import java.util.Locale;
import java.util.Map;

/**
 * How a type appears in JDBC.
 *
 * @param code one of {@link Types}
 * @param javaClass the class of what {@code getObject} gives
 * @param precision the most digits, characters or bytes, or 0 if that has no meaning
 * @param width the most characters that a value's text has
 */
public record JdbcType(int code, Class<?> javaClass, int precision, int scale, int width) {
    private static final int UNBOUNDED = Integer.MAX_VALUE;

    /** What every type is that JDBC has no code for, those of later releases included. */
    public static final JdbcType OTHER = unsized(Types.OTHER, Object.class);

    public static JdbcType of(DataType type) {
        if (type instanceof DecimalType decimal) {
            // A sign, a point, and perhaps a zero before it.
            return new JdbcType(
                    Types.DECIMAL, BigDecimal.class, decimal.precision(), decimal.scale(), decimal.precision() + 3);
        } else if (type instanceof CharType text) {
            return sized(Types.CHAR, String.class, text.length());
        } else if (type instanceof VarcharType text) {
            return sized(Types.VARCHAR, String.class, text.length());
        }
        return switch (type.kind()) {
            case VOID -> new JdbcType(Types.NULL, Object.class, 0, 0, 4);
            case BOOLEAN -> new JdbcType(Types.BOOLEAN, Boolean.class, 1, 0, 5);
            case TINYINT -> new JdbcType(Types.TINYINT, Integer.class, 3, 0, 4);
            case SMALLINT -> new JdbcType(Types.SMALLINT, Integer.class, 5, 0, 6);
            case INT -> new JdbcType(Types.INTEGER, Integer.class, 10, 0, 11);
            case BIGINT -> new JdbcType(Types.BIGINT, Long.class, 19, 0, 20);
            case FLOAT -> new JdbcType(Types.REAL, Float.class, 7, 0, 15);
            case DOUBLE -> new JdbcType(Types.DOUBLE, Double.class, 15, 0, 24);
            case STRING, COLLATED_STRING -> sized(Types.VARCHAR, String.class, UNBOUNDED);
            case BINARY -> sized(Types.VARBINARY, byte[].class, UNBOUNDED);
            case DATE -> sized(Types.DATE, Date.class, 10);
            case TIMESTAMP, TIMESTAMP_NTZ -> new JdbcType(Types.TIMESTAMP, Timestamp.class, 26, 6, 26);
            case YEAR_MONTH_INTERVAL -> unsized(Types.OTHER, Period.class);
            case DAY_TIME_INTERVAL -> unsized(Types.OTHER, Duration.class);
            case ARRAY -> unsized(Types.ARRAY, Array.class);
            case MAP -> unsized(Types.JAVA_OBJECT, Map.class);
            case STRUCT -> unsized(Types.STRUCT, Struct.class);
            default -> OTHER;
        };
    }

    private static JdbcType sized(int code, Class<?> javaClass, int length) {
        return new JdbcType(code, javaClass, length, 0, length);
    }

    private static JdbcType unsized(int code, Class<?> javaClass) {
        return new JdbcType(code, javaClass, 0, 0, UNBOUNDED);
    }

    /** Returns a type's name. Tools add the precision and scale themselves, so it has neither. */
    public static String nameOf(DataType type) {
        if (type instanceof ArrayType || type instanceof MapType || type instanceof StructType) {
            return type.toDdl();
        }
        return type.toString().replaceFirst("\\(.*", "").toUpperCase(Locale.ROOT);
    }

    public boolean isNumber() {
        return Number.class.isAssignableFrom(javaClass);
    }

    public boolean isText() {
        return javaClass == String.class;
    }
}
