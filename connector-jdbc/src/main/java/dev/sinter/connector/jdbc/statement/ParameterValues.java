package dev.sinter.connector.jdbc.statement;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.result.JdbcValues;
import dev.sinter.connector.jdbc.result.SinterArray;
import dev.sinter.connector.jdbc.result.SinterStruct;
import dev.sinter.connector.jdbc.session.Session;
import dev.sinter.connector.jdbc.value.Conversions;
import dev.sinter.connector.jdbc.value.Times;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Struct;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Turns what a setter was given into a value that {@code Sinter.withParameters} takes. */
public final class ParameterValues {
    private ParameterValues() {}

    /** Copies what is mutable, since a batch runs after its caller has moved on. Sinter refuses what is left unknown. */
    static @Nullable Object of(@Nullable Object value) throws SQLException {
        if (value instanceof Timestamp time) {
            return time.toInstant();
        } else if (value instanceof Date date) {
            return Times.dayOf(date, null);
        } else if (value instanceof Time) {
            throw SqlErrors.unsupported("times of day, for which SQL has no type here");
        } else if (value instanceof java.util.Date time) {
            return time.toInstant();
        } else if (value instanceof Calendar calendar) {
            return calendar.toInstant();
        } else if (value instanceof OffsetDateTime time) {
            return time.toInstant();
        } else if (value instanceof ZonedDateTime time) {
            return time.toInstant();
        } else if (value instanceof byte[] bytes) {
            return bytes.clone();
        } else if (value instanceof UUID || value instanceof CharSequence || value instanceof Character) {
            return value.toString();
        }
        return value == null ? null : nested(value);
    }

    private static Object nested(Object value) throws SQLException {
        if (value instanceof SinterStruct struct) {
            return struct.row();
        } else if (value instanceof SinterArray array) {
            return array.elements();
        } else if (value instanceof Array array) {
            return nested(array.getArray());
        } else if (value instanceof Collection<?> elements) {
            return elementsOf(elements.toArray());
        } else if (value instanceof Map<?, ?> entries) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : entries.entrySet()) {
                copy.put(of(entry.getKey()), of(entry.getValue()));
            }
            return copy;
        }
        return value.getClass().isArray() ? elementsOf(value) : value;
    }

    private static List<?> elementsOf(Object array) throws SQLException {
        List<@Nullable Object> elements = new ArrayList<>();
        for (int i = 0; i < java.lang.reflect.Array.getLength(array); i++) {
            elements.add(of(java.lang.reflect.Array.get(array, i)));
        }
        return elements;
    }

    /** As {@link #of(Object)}, converted to one of {@link Types}. A code that names no one class leaves it as it is. */
    static @Nullable Object of(@Nullable Object value, int type, ZoneId zone) throws SQLException {
        Object plain = of(value);
        Class<?> target = switch (type) {
            case Types.BIT, Types.BOOLEAN -> Boolean.class;
            case Types.TINYINT -> Byte.class;
            case Types.SMALLINT -> Short.class;
            case Types.INTEGER -> Integer.class;
            case Types.BIGINT -> Long.class;
            case Types.REAL -> Float.class;
            case Types.FLOAT, Types.DOUBLE -> Double.class;
            case Types.DECIMAL, Types.NUMERIC -> BigDecimal.class;
            case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.NCHAR, Types.NVARCHAR, Types.LONGNVARCHAR ->
                String.class;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY -> byte[].class;
            case Types.DATE -> LocalDate.class;
            case Types.TIMESTAMP -> plain instanceof LocalDateTime ? LocalDateTime.class : Instant.class;
            case Types.TIMESTAMP_WITH_TIMEZONE -> Instant.class;
            default -> Object.class;
        };
        return plain == null ? null : Conversions.convert(plain, target, zone, null);
    }

    /** Returns an array whose elements have been cast to a type. */
    public static Array array(Session session, String elementType, Object[] elements) throws SQLException {
        return (Array)
                cast(session, "?", Collections.singletonList(elementsOf(elements)), ArrayType.of(parse(elementType)));
    }

    /** Returns a struct of a type such as {@code STRUCT<id: INT>}. */
    public static Struct struct(Session session, String typeName, Object[] fields) throws SQLException {
        if (!(parse(typeName) instanceof StructType type)) {
            throw SqlErrors.invalidArgument(typeName + " is not a struct. Write a type such as STRUCT<id: INT>.");
        }
        String markers = String.join(", ", Collections.nCopies(fields.length, "?"));
        return (Struct) cast(session, "struct(" + markers + ")", elementsOf(fields), type);
    }

    private static DataType parse(String typeName) throws SQLException {
        try {
            // JDBC programs name the type of strings without a length.
            return typeName.matches("(?i)(var)?char|text") ? DataType.STRING : DataType.parse(typeName);
        } catch (SinterException error) {
            throw SqlErrors.of(error);
        }
    }

    private static Object cast(Session session, String expression, List<?> values, DataType type) throws SQLException {
        Row row = session.query("SELECT CAST(" + expression + " AS " + type.toDdl() + ")", values)
                .get(0);
        return Objects.requireNonNull(JdbcValues.of(row.get(0), type, session.zone()));
    }
}
