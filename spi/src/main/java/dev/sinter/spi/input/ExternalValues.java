package dev.sinter.spi.input;

import static dev.sinter.ErrorCondition.DATETIME_OVERFLOW;
import static dev.sinter.ErrorCondition.INVALID_EXTERNAL_TYPE;
import static dev.sinter.ErrorCondition.NULL_MAP_KEY;
import static dev.sinter.ErrorCondition.NUMERIC_VALUE_OUT_OF_RANGE;

import dev.sinter.CalendarInterval;
import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.Variant;
import dev.sinter.internal.EncodedValues;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.StructType;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Turns a caller's Java values into what Sinter holds, alike for generated code and for a {@link
 * dev.sinter.spi.memory.RowEncoder}. A number of a narrower class widens where no value of that class would be changed by
 * it. Times are cut to the microsecond. A value that does not fit gets an {@link UnfitValue}.
 */
public final class ExternalValues {
    private static final long MICROS_PER_SECOND = 1_000_000;

    private ExternalValues() {}

    /** Returns what an optional holds, and any other value as it is. */
    public static @Nullable Object unwrap(@Nullable Object value) {
        return value instanceof Optional<?> optional ? optional.orElse(null) : value;
    }

    /** Returns the content of the slot of a fixed-width value. */
    public static long bits(DataType type, Object value) {
        try {
            return switch (type.kind()) {
                case BOOLEAN -> as(Boolean.class, type, value) ? 1 : 0;
                case TINYINT -> integer(Byte.BYTES, type, value);
                case SMALLINT -> integer(Short.BYTES, type, value);
                case INT -> integer(Integer.BYTES, type, value);
                case BIGINT -> integer(Long.BYTES, type, value);
                case FLOAT ->
                    Float.floatToRawIntBits(
                            value instanceof Float exact ? exact : (float) integer(Short.BYTES, type, value));
                case DOUBLE ->
                    Double.doubleToRawLongBits(
                            value instanceof Double || value instanceof Float
                                    ? ((Number) value).doubleValue()
                                    : (double) integer(Integer.BYTES, type, value));
                case DECIMAL -> unscaled((DecimalType) type, value).longValueExact();
                case DATE -> Math.toIntExact(day(type, value).toEpochDay());
                case TIMESTAMP -> micros(instant(type, value));
                case TIMESTAMP_NTZ ->
                    micros(as(LocalDateTime.class, type, value).toInstant(ZoneOffset.UTC));
                case YEAR_MONTH_INTERVAL -> months(type, as(Period.class, type, value));
                case DAY_TIME_INTERVAL -> micros(Instant.EPOCH.plus(as(Duration.class, type, value)));
                default -> throw mismatch(type, value);
            };
        } catch (ArithmeticException | DateTimeException e) {
            throw outOfRange(DATETIME_OVERFLOW, type, value);
        }
    }

    /** Returns the variable part of a value that is not nested. It may be the caller's own array. */
    public static byte[] bytes(DataType type, Object value) {
        return switch (type.kind()) {
            case STRING, COLLATED_STRING ->
                value instanceof Utf8Text text
                        ? Arrays.copyOf(text.bytes(), text.length())
                        : text(type, value).getBytes(StandardCharsets.UTF_8);
            case BINARY -> value instanceof ByteBuffer buffer ? remaining(buffer) : as(byte[].class, type, value);
            case VARIANT -> EncodedValues.bytesOf(as(Variant.class, type, value));
            case CALENDAR_INTERVAL -> EncodedValues.bytesOf(as(CalendarInterval.class, type, value));
            case DECIMAL -> unscaled((DecimalType) type, value).toByteArray();
            default -> throw mismatch(type, value);
        };
    }

    /** Returns the characters of a value of a string type. */
    public static String text(DataType type, Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof CharSequence || value instanceof Utf8Text) {
            return value.toString();
        }
        throw mismatch(type, value);
    }

    /** Returns the elements of a collection or of a Java array, in a list that reaches each at once. */
    public static List<?> elements(DataType type, Object value) {
        if (value instanceof List<?> list && value instanceof RandomAccess) {
            return list;
        } else if (value instanceof Object[] array) {
            return Arrays.asList(array);
        } else if (value instanceof Collection<?> collection) {
            return Arrays.asList(collection.toArray());
        } else if (!value.getClass().isArray()) {
            throw mismatch(type, value);
        }
        return new AbstractList<Object>() {
            @Override
            public int size() {
                return Array.getLength(value);
            }

            @Override
            public Object get(int index) {
                return Array.get(value, index);
            }
        };
    }

    private static byte[] remaining(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(buffer.position(), bytes);
        return bytes;
    }

    private static long integer(int widest, DataType type, Object value) {
        boolean fits = value instanceof Byte
                || (value instanceof Short && widest >= Short.BYTES)
                || (value instanceof Integer && widest >= Integer.BYTES)
                || (value instanceof Long && widest >= Long.BYTES);
        if (!fits) {
            throw mismatch(type, value);
        }
        return ((Number) value).longValue();
    }

    private static BigInteger unscaled(DecimalType type, Object value) {
        BigDecimal given;
        if (value instanceof BigDecimal decimal) {
            given = decimal;
        } else if (value instanceof BigInteger whole) {
            given = new BigDecimal(whole);
        } else {
            given = BigDecimal.valueOf(integer(Long.BYTES, type, value));
        }
        if (given.signum() == 0) {
            return BigInteger.ZERO;
        }
        long wholeDigits = (long) given.precision() - given.scale();
        // The extremes are settled first, as rescaling works out every digit that an exponent stands for.
        if (wholeDigits > -type.scale() && wholeDigits <= type.precision() - type.scale()) {
            BigDecimal scaled = given.setScale(type.scale(), RoundingMode.DOWN);
            if (scaled.compareTo(given) == 0) {
                return scaled.unscaledValue();
            }
        }
        throw outOfRange(NUMERIC_VALUE_OUT_OF_RANGE, type, value);
    }

    private static LocalDate day(DataType type, Object value) {
        return value instanceof java.util.Date date && JdbcTimes.isDay(date)
                ? JdbcTimes.toDay(date)
                : as(LocalDate.class, type, value);
    }

    private static Instant instant(DataType type, Object value) {
        if (value instanceof OffsetDateTime time) {
            return time.toInstant();
        } else if (value instanceof ZonedDateTime time) {
            return time.toInstant();
        }
        return JdbcTimes.isMoment(value) ? JdbcTimes.toInstant((java.util.Date) value) : as(Instant.class, type, value);
    }

    private static long micros(Instant time) {
        // Towards zero, since the whole seconds of the earliest times overflow by themselves.
        int borrowed = time.getEpochSecond() < 0 ? 1 : 0;
        long seconds = time.getEpochSecond() + borrowed;
        long fraction = time.getLong(ChronoField.MICRO_OF_SECOND) - borrowed * MICROS_PER_SECOND;
        return Math.addExact(Math.multiplyExact(seconds, MICROS_PER_SECOND), fraction);
    }

    private static int months(DataType type, Period period) {
        if (!period.withYears(0).withMonths(0).isZero()) {
            throw outOfRange(INVALID_EXTERNAL_TYPE, type, period);
        }
        return Math.toIntExact(period.toTotalMonths());
    }

    private static <T> T as(Class<T> wanted, DataType type, Object value) {
        if (!wanted.isInstance(value)) {
            throw mismatch(type, value);
        }
        return wanted.cast(value);
    }

    /** Returns the error for an object that cannot stand for a whole row. */
    public static SinterException noRow(StructType schema, @Nullable Object value) {
        return new SinterException(
                INVALID_EXTERNAL_TYPE,
                "A " + (value == null ? "null" : describe(value)) + " is no row of " + schema + ". Give "
                        + expected(schema) + ".");
    }

    /** Returns the fault of a value whose class does not do for its type. */
    public static UnfitValue mismatch(DataType type, Object value) {
        return new UnfitValue(place -> new SinterException(
                INVALID_EXTERNAL_TYPE,
                place + " is of type " + type + ", but its value is a " + describe(value) + ". Give " + expected(type)
                        + "."));
    }

    /** Returns the fault of a map's key that is null. */
    public static UnfitValue nullKey() {
        return new UnfitValue(
                place -> new SinterException(NULL_MAP_KEY, place + " is null, which a map's key cannot be."));
    }

    private static UnfitValue outOfRange(ErrorCondition condition, DataType type, Object value) {
        return new UnfitValue(place -> new SinterException(
                condition,
                place + " is of type " + type + ", which cannot hold " + value
                        + ". Round the value, or declare a type that can."));
    }

    private static String describe(Object value) {
        if (value instanceof Object[] array) {
            return "Java array of " + array.length;
        }
        return value instanceof List<?> list
                ? "List of " + list.size()
                : value.getClass().getTypeName();
    }

    private static String expected(DataType type) {
        return switch (type.kind()) {
            case VOID -> "null";
            case BOOLEAN -> "a Boolean";
            case TINYINT -> "a Byte";
            case SMALLINT -> "a Short";
            case INT -> "an Integer";
            case BIGINT -> "a Long";
            case FLOAT -> "a Float";
            case DOUBLE -> "a Double";
            case DECIMAL -> "a BigDecimal";
            case STRING, COLLATED_STRING -> "a String";
            case BINARY -> "a byte[]";
            case VARIANT -> "a Variant";
            case CALENDAR_INTERVAL -> "a CalendarInterval";
            case DATE -> "a LocalDate";
            case TIMESTAMP -> "an Instant";
            case TIMESTAMP_NTZ -> "a LocalDateTime";
            case YEAR_MONTH_INTERVAL -> "a Period";
            case DAY_TIME_INTERVAL -> "a Duration";
            case ARRAY -> "a List";
            case MAP -> "a Map";
            case STRUCT -> "a Row, a record, a Map by field name, or a List with a value for each field";
        };
    }
}
