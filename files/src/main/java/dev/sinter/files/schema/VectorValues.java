package dev.sinter.files.schema;

import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Single values in the form that vectors have them: a {@link Long}, a {@link Double}, the unscaled {@link BigInteger} of
 * a wide decimal, or bytes.
 */
public final class VectorValues {
    private VectorValues() {}

    /** Converts a value of the class that a row gives for its type. Returns null if no vector could hold it. */
    public static @Nullable Object of(Object value, DataType type) {
        try {
            return switch (type.kind()) {
                case BOOLEAN -> (Boolean) value ? 1L : 0L;
                case TINYINT, SMALLINT, INT, BIGINT -> ((Number) value).longValue();
                case FLOAT, DOUBLE -> ((Number) value).doubleValue();
                case DECIMAL -> ofExact((BigDecimal) value, type, RoundingMode.UNNECESSARY);
                case STRING -> utf8((String) value);
                case BINARY -> value;
                case DATE -> ((LocalDate) value).toEpochDay();
                case TIMESTAMP -> micros((Instant) value);
                case TIMESTAMP_NTZ -> micros(((LocalDateTime) value).toInstant(ZoneOffset.UTC));
                case YEAR_MONTH_INTERVAL -> ((Period) value).toTotalMonths();
                case DAY_TIME_INTERVAL -> ((Duration) value).dividedBy(ChronoUnit.MICROS.getDuration());
                case VOID, VARIANT, COLLATED_STRING, CALENDAR_INTERVAL, ARRAY, MAP, STRUCT -> null;
            };
        } catch (ArithmeticException e) {
            return null;
        }
    }

    /** The inverse of {@link #of}. */
    public static @Nullable Object toJava(@Nullable Object value, DataType type) {
        if (value == null) {
            return null;
        }
        return switch (type.kind()) {
            case BOOLEAN -> (Long) value != 0;
            case TINYINT -> Byte.valueOf(((Long) value).byteValue());
            case SMALLINT -> Short.valueOf(((Long) value).shortValue());
            case INT -> Integer.valueOf(((Long) value).intValue());
            case FLOAT -> Float.valueOf(((Double) value).floatValue());
            case BIGINT, DOUBLE, BINARY -> value;
            case DECIMAL ->
                value instanceof BigInteger wide
                        ? new BigDecimal(wide, Widening.scale(type))
                        : BigDecimal.valueOf((Long) value, Widening.scale(type));
            case STRING -> new String((byte[]) value, StandardCharsets.UTF_8);
            case DATE -> LocalDate.ofEpochDay((Long) value);
            case TIMESTAMP -> Instant.EPOCH.plus((Long) value, ChronoUnit.MICROS);
            case TIMESTAMP_NTZ ->
                LocalDateTime.ofInstant(Instant.EPOCH.plus((Long) value, ChronoUnit.MICROS), ZoneOffset.UTC);
            case YEAR_MONTH_INTERVAL ->
                Period.ofMonths(((Long) value).intValue()).normalized();
            case DAY_TIME_INTERVAL -> Duration.of((Long) value, ChronoUnit.MICROS);
            case VOID, VARIANT, COLLATED_STRING, CALENDAR_INTERVAL, ARRAY, MAP, STRUCT ->
                throw new IllegalArgumentException("No single value is of type " + type);
        };
    }

    /** Converts a number for a column of any type that numbers widen to. */
    public static Object ofExact(BigDecimal value, DataType type, RoundingMode rounding) {
        if (Widening.isFloating(type)) {
            return value.doubleValue();
        }
        BigInteger unscaled = value.setScale(Widening.scale(type), rounding).unscaledValue();
        return RowLayout.isWideDecimal(type) ? unscaled : (Object) unscaled.longValueExact();
    }

    /** A replacement character may stand for any bytes that were not UTF-8. */
    private static byte @Nullable [] utf8(String text) {
        return text.indexOf('\uFFFD') >= 0 ? null : text.getBytes(StandardCharsets.UTF_8);
    }

    private static long micros(Instant instant) {
        return Math.addExact(Math.multiplyExact(instant.getEpochSecond(), 1_000_000), instant.getNano() / 1000);
    }

    /** Compares two values of one form, as SQL does. */
    public static int compare(Object a, Object b) {
        if (a instanceof Long number) {
            return number.compareTo((Long) b);
        }
        if (a instanceof Double number) {
            return compareDoubles(number, (Double) b);
        }
        return a instanceof byte[] bytes
                ? Arrays.compareUnsigned(bytes, (byte[]) b)
                : ((BigInteger) a).compareTo((BigInteger) b);
    }

    /** The zeros are equal, and NaN is the greatest number. */
    public static int compareDoubles(double a, double b) {
        return a == b ? 0 : Double.compare(a, b);
    }
}
