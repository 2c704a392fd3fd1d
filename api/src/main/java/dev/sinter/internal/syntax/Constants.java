package dev.sinter.internal.syntax;

import static dev.sinter.ErrorCondition.DATETIME_OVERFLOW;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.IntervalType.Unit;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes literals of plain Java values. */
public final class Constants {
    private static final Map<Class<?>, DataType> TAKEN_AS_THEY_ARE = Map.of(
            Boolean.class, DataType.BOOLEAN,
            Byte.class, DataType.TINYINT,
            Short.class, DataType.SMALLINT,
            Integer.class, DataType.INT,
            Long.class, DataType.BIGINT,
            Float.class, DataType.FLOAT,
            Double.class, DataType.DOUBLE,
            String.class, DataType.STRING);
    private static final Duration LONGEST = Duration.of(Long.MAX_VALUE, ChronoUnit.MICROS);
    private static final Duration SHORTEST = Duration.of(Long.MIN_VALUE, ChronoUnit.MICROS);

    private Constants() {}

    /** Returns the literal of the narrowest decimal type that keeps all of a number's digits. */
    public static Literal decimal(BigDecimal value, int position) {
        int scale = Math.max(value.scale(), 0);
        long digits = value.signum() == 0 ? 1 : (long) value.precision() - Math.min(value.scale(), 0);
        DecimalType type = DecimalType.of((int) Math.min(Math.max(digits, scale), Integer.MAX_VALUE), scale);
        return new Literal(type, value.setScale(scale), position);
    }

    /** Returns the literal of a value that holds no others. Times are cut to the microsecond. */
    public static Literal of(@Nullable Object value) {
        if (value == null) {
            return literal(DataType.VOID, null);
        } else if (value instanceof BigDecimal number) {
            return decimal(number, Node.NOWHERE);
        } else if (value instanceof BigInteger number) {
            return decimal(new BigDecimal(number), Node.NOWHERE);
        } else if (value instanceof Character character) {
            return literal(DataType.STRING, character.toString());
        } else if (value instanceof byte[] bytes) {
            return literal(DataType.BINARY, bytes.clone());
        }
        DataType type = TAKEN_AS_THEY_ARE.get(value.getClass());
        return type == null ? temporal(value) : literal(type, value);
    }

    private static Literal temporal(Object value) {
        if (value instanceof LocalDate date) {
            require(date.toEpochDay() == (int) date.toEpochDay(), value);
            return literal(DataType.DATE, date);
        } else if (value instanceof Instant instant) {
            requireMicros(instant, value);
            return literal(DataType.TIMESTAMP, instant.truncatedTo(ChronoUnit.MICROS));
        } else if (value instanceof OffsetDateTime time) {
            return temporal(time.toInstant());
        } else if (value instanceof ZonedDateTime time) {
            return temporal(time.toInstant());
        } else if (value instanceof LocalDateTime time) {
            requireMicros(time.toInstant(ZoneOffset.UTC), value);
            return literal(DataType.TIMESTAMP_NTZ, time.truncatedTo(ChronoUnit.MICROS));
        } else if (value instanceof Duration duration) {
            requireMicros(duration, value);
            return literal(IntervalType.of(Unit.DAY, Unit.SECOND), duration.truncatedTo(ChronoUnit.MICROS));
        } else if (value instanceof Period period && period.withDays(0).equals(period)) {
            require(period.toTotalMonths() == (int) period.toTotalMonths(), value);
            return literal(IntervalType.of(Unit.YEAR, Unit.MONTH), period.normalized());
        }
        throw new SinterException(
                UNSUPPORTED_FEATURE,
                value instanceof Period
                        ? "The period " + value + " has days, which an interval of months cannot hold. Use a Duration."
                        : "A " + value.getClass().getName()
                                + " cannot be a literal. Use a boolean, a number, a string, bytes or a java.time value.");
    }

    private static void requireMicros(Instant instant, Object value) {
        requireMicros(Duration.between(Instant.EPOCH, instant), value);
    }

    private static void requireMicros(Duration duration, Object value) {
        require(duration.compareTo(SHORTEST) >= 0 && duration.compareTo(LONGEST) <= 0, value);
    }

    private static void require(boolean inRange, Object value) {
        if (!inRange) {
            throw new SinterException(DATETIME_OVERFLOW, value + " is outside the range of its SQL type.");
        }
    }

    private static Literal literal(DataType type, @Nullable Object value) {
        return new Literal(type, value, Node.NOWHERE);
    }
}
