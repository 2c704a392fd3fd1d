package dev.sinter.connector.jdbc.value;

import static dev.sinter.ErrorCondition.CAST_INVALID_INPUT;
import static dev.sinter.ErrorCondition.CAST_OVERFLOW;
import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.connector.jdbc.error.SqlErrors;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Converts one of Sinter's plain values to the class that a getter or a setter asks for. */
public final class Conversions {
    /** More digits than any double has before its point. It keeps text such as 1e999999999 from being expanded. */
    private static final int MAX_DIGITS = 400;

    private Conversions() {}

    /**
     * Converts a value.
     *
     * @param zone where an instant is seen as a wall clock, and the reverse
     * @param calendar where a wall clock is placed to make one of {@code java.sql}'s times, or null for the JVM's zone
     */
    public static <T> T convert(Object value, Class<T> target, ZoneId zone, @Nullable Calendar calendar)
            throws SQLException {
        if (target.isInstance(value)) {
            return target.cast(value);
        }
        Object converted;
        try {
            converted = plain(value, target, zone);
            converted = converted != null ? converted : number(value, target);
            converted = converted != null ? converted : Times.convert(value, target, zone, calendar);
        } catch (ArithmeticException tooLarge) {
            throw SqlErrors.raise(
                    "22003", CAST_OVERFLOW, excerpt(value, zone) + " does not fit a " + target.getSimpleName() + ".");
        } catch (IllegalArgumentException | DateTimeException malformed) {
            throw SqlErrors.raise(
                    "22018", CAST_INVALID_INPUT, excerpt(value, zone) + " is no " + target.getSimpleName() + ".");
        }
        if (converted == null) {
            throw SqlErrors.raise(
                    "22005",
                    DATATYPE_MISMATCH,
                    excerpt(value, zone) + " is of a type that does not convert to " + target.getName() + ".");
        }
        return target.cast(converted);
    }

    private static String excerpt(Object value, ZoneId zone) {
        String text = ValueText.of(value, zone);
        return "'" + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + "'";
    }

    private static @Nullable Object plain(Object value, Class<?> target, ZoneId zone) {
        if (target == String.class) {
            return ValueText.of(value, zone);
        } else if (target == Boolean.class && value instanceof Number number) {
            return number.doubleValue() != 0;
        } else if (!(value instanceof String text)) {
            return null;
        } else if (target == Boolean.class) {
            return switch (text.strip().toLowerCase(Locale.ROOT)) {
                case "true", "t", "yes", "y", "1" -> true;
                case "false", "f", "no", "n", "0" -> false;
                default -> throw new IllegalArgumentException(text);
            };
        } else if (target == UUID.class) {
            return UUID.fromString(text);
        } else {
            return target == byte[].class ? text.getBytes(StandardCharsets.UTF_8) : null;
        }
    }

    private static @Nullable Object number(Object value, Class<?> target) {
        if (!Number.class.isAssignableFrom(target)) {
            return null;
        } else if (value instanceof Boolean flag) {
            return narrow(flag ? 1 : 0, target);
        } else if (value instanceof String text) {
            boolean floating = target == Double.class || target == Float.class;
            return floating ? narrow(Double.valueOf(text), target) : narrow(new BigDecimal(text.strip()), target);
        }
        return value instanceof Number number ? narrow(number, target) : null;
    }

    /** Drops a fraction as a cast does, but never wraps around. */
    private static @Nullable Object narrow(Number number, Class<?> target) {
        if (target == Double.class) {
            return number.doubleValue();
        } else if (target == Float.class) {
            checkFits(Float.isFinite(number.floatValue()) || !Double.isFinite(number.doubleValue()));
            return number.floatValue();
        } else if (target == BigDecimal.class) {
            return decimal(number);
        } else if (target == BigInteger.class) {
            return decimal(number).toBigInteger();
        }
        boolean isInteger = number instanceof Long
                || number instanceof Integer
                || number instanceof Short
                || number instanceof Byte;
        long whole =
                isInteger ? number.longValue() : decimal(number).toBigInteger().longValueExact();
        if (target == Integer.class) {
            return Math.toIntExact(whole);
        } else if (target == Short.class) {
            checkFits(whole == (short) whole);
            return (short) whole;
        } else if (target == Byte.class) {
            checkFits(whole == (byte) whole);
            return (byte) whole;
        }
        return target == Long.class ? whole : null;
    }

    private static BigDecimal decimal(Number number) {
        BigDecimal decimal = number instanceof BigDecimal same ? same : new BigDecimal(number.toString());
        checkFits(Math.abs((long) decimal.scale()) <= MAX_DIGITS);
        return decimal;
    }

    private static void checkFits(boolean fits) {
        if (!fits) {
            throw new ArithmeticException();
        }
    }
}
