package dev.sinter.memory.agrona;

import dev.sinter.CalendarInterval;
import dev.sinter.SinterException;
import dev.sinter.Variant;
import dev.sinter.internal.EncodedValues;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a caller's Java values into what a row stores. A number of a narrower class widens where no value of that class
 * would be changed by it. Times are cut to the microsecond. Each method takes the frame whose current child the value
 * is, to name it in an error.
 */
final class JavaValues {
    private JavaValues() {}

    /** The content of the slot of a fixed-width value. */
    static long bits(DataType type, Object value, Frame holder) {
        try {
            return switch (type.kind()) {
                case BOOLEAN -> as(Boolean.class, type, value, holder) ? 1 : 0;
                case TINYINT, SMALLINT, INT, BIGINT -> integer(RowLayout.elementWidth(type), type, value, holder);
                case FLOAT ->
                    Float.floatToRawIntBits(
                            value instanceof Float exact ? exact : (float) integer(Short.BYTES, type, value, holder));
                case DOUBLE ->
                    Double.doubleToRawLongBits(
                            value instanceof Double || value instanceof Float
                                    ? ((Number) value).doubleValue()
                                    : (double) integer(Integer.BYTES, type, value, holder));
                case DECIMAL -> unscaled((DecimalType) type, value, holder).longValueExact();
                case DATE ->
                    Math.toIntExact(as(LocalDate.class, type, value, holder).toEpochDay());
                case TIMESTAMP -> micros(as(Instant.class, type, value, holder));
                case TIMESTAMP_NTZ ->
                    micros(as(LocalDateTime.class, type, value, holder).toInstant(ZoneOffset.UTC));
                case YEAR_MONTH_INTERVAL -> months(type, as(Period.class, type, value, holder), holder);
                case DAY_TIME_INTERVAL -> micros(Instant.EPOCH.plus(as(Duration.class, type, value, holder)));
                default -> throw mismatch(type, value, holder);
            };
        } catch (ArithmeticException | DateTimeException e) {
            throw outOfRange("DATETIME_OVERFLOW", type, value, holder);
        }
    }

    /** The variable part of a string, a binary value or a wide decimal. */
    static byte[] bytes(DataType type, Object value, Frame holder) {
        return switch (type.kind()) {
            case STRING, COLLATED_STRING ->
                as(String.class, type, value, holder).getBytes(StandardCharsets.UTF_8);
            case BINARY -> as(byte[].class, type, value, holder);
            case VARIANT -> EncodedValues.bytesOf(as(Variant.class, type, value, holder));
            case CALENDAR_INTERVAL -> EncodedValues.bytesOf(as(CalendarInterval.class, type, value, holder));
            case DECIMAL -> unscaled((DecimalType) type, value, holder).toByteArray();
            default -> throw mismatch(type, value, holder);
        };
    }

    /** What an optional holds, and the name of an enum's constant. */
    static @Nullable Object unwrap(@Nullable Object value) {
        Object held = value instanceof Optional<?> optional ? optional.orElse(null) : value;
        return held instanceof Enum<?> constant ? constant.name() : held;
    }

    /** The elements of a collection, or of a Java array. */
    static @Nullable Object[] elements(ArrayType type, Object value, Frame holder) {
        if (value instanceof Collection<?> collection) {
            return collection.toArray();
        }
        if (!value.getClass().isArray()) {
            throw mismatch(type, value, holder);
        }
        return IntStream.range(0, Array.getLength(value))
                .mapToObj(i -> Array.get(value, i))
                .toArray();
    }

    private static long integer(int widest, DataType type, Object value, Frame holder) {
        boolean fits = value instanceof Byte
                || (value instanceof Short && widest >= Short.BYTES)
                || (value instanceof Integer && widest >= Integer.BYTES)
                || (value instanceof Long && widest >= Long.BYTES);
        if (!fits) {
            throw mismatch(type, value, holder);
        }
        return ((Number) value).longValue();
    }

    private static BigInteger unscaled(DecimalType type, Object value, Frame holder) {
        BigDecimal given;
        if (value instanceof BigDecimal decimal) {
            given = decimal;
        } else if (value instanceof BigInteger whole) {
            given = new BigDecimal(whole);
        } else {
            given = BigDecimal.valueOf(integer(Long.BYTES, type, value, holder));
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
        throw outOfRange("NUMERIC_VALUE_OUT_OF_RANGE", type, value, holder);
    }

    private static long micros(Instant time) {
        // Towards zero, since the whole seconds of the earliest times overflow by themselves.
        int borrowed = time.getEpochSecond() < 0 ? 1 : 0;
        long seconds = time.getEpochSecond() + borrowed;
        long fraction = time.getLong(ChronoField.MICRO_OF_SECOND) - borrowed * Slots.MICROS_PER_SECOND;
        return Math.addExact(Math.multiplyExact(seconds, Slots.MICROS_PER_SECOND), fraction);
    }

    private static int months(DataType type, Period period, Frame holder) {
        if (!period.withYears(0).withMonths(0).isZero()) {
            throw outOfRange("INVALID_EXTERNAL_TYPE", type, period, holder);
        }
        return Math.toIntExact(period.toTotalMonths());
    }

    private static <T> T as(Class<T> wanted, DataType type, Object value, Frame holder) {
        if (!wanted.isInstance(value)) {
            throw mismatch(type, value, holder);
        }
        return wanted.cast(value);
    }

    static String describe(Object value) {
        if (value instanceof Object[] array) {
            return "Java array of " + array.length;
        }
        return value instanceof List<?> list
                ? "List of " + list.size()
                : value.getClass().getTypeName();
    }

    static SinterException mismatch(DataType type, Object value, Frame holder) {
        String given = describe(value);
        return new SinterException(
                "INVALID_EXTERNAL_TYPE",
                holder.path() + " is of type " + type + ", but its value is a " + given + ". Give " + expected(type)
                        + ".");
    }

    private static SinterException outOfRange(String condition, DataType type, Object value, Frame holder) {
        return new SinterException(
                condition,
                holder.path() + " is of type " + type + ", which cannot hold " + value
                        + ". Round the value, or declare a type that can.");
    }

    static String expected(DataType type) {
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
