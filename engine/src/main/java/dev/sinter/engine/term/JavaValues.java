package dev.sinter.engine.term;

import dev.sinter.CalendarInterval;
import dev.sinter.Variant;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.internal.EncodedValues;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Converts between literals of atomic types and the plain Java values that users give and get. */
public final class JavaValues {
    private static final long MICROS_PER_SECOND = 1_000_000;

    private JavaValues() {}

    public static Literal toLiteral(DataType type, @Nullable Object value) {
        return new Literal(type, value == null ? null : internal(type, value));
    }

    private static Object internal(DataType type, Object value) {
        return switch (type.kind()) {
            case TINYINT, SMALLINT -> ((Number) value).intValue();
            case STRING, COLLATED_STRING -> Slice.of((String) value);
            case BINARY -> Slice.of(((byte[]) value).clone());
            case VARIANT -> Slice.of(EncodedValues.bytesOf((Variant) value));
            case CALENDAR_INTERVAL -> Slice.of(EncodedValues.bytesOf((CalendarInterval) value));
            case DATE -> Math.toIntExact(((LocalDate) value).toEpochDay());
            case TIMESTAMP -> micros((Instant) value);
            case TIMESTAMP_NTZ -> micros(((LocalDateTime) value).toInstant(ZoneOffset.UTC));
            case YEAR_MONTH_INTERVAL -> Math.toIntExact(((Period) value).toTotalMonths());
            case DAY_TIME_INTERVAL -> micros(Instant.EPOCH.plus((Duration) value));
            case DECIMAL -> {
                BigInteger unscaled = ((BigDecimal) value)
                        .setScale(((DecimalType) type).scale())
                        .unscaledValue();
                yield RowLayout.isWideDecimal(type) ? Int128.of(unscaled) : (Object) unscaled.longValueExact();
            }
            case BOOLEAN, INT, BIGINT, FLOAT, DOUBLE -> value;
            case VOID, ARRAY, MAP, STRUCT -> throw new IllegalArgumentException("not atomic: " + type);
        };
    }

    private static long micros(Instant instant) {
        long seconds = instant.getEpochSecond();
        long fraction = instant.getNano() / 1000;
        // Borrowing a second keeps the earliest timestamps from overflowing on the way.
        return seconds < 0
                ? Math.addExact(Math.multiplyExact(seconds + 1, MICROS_PER_SECOND), fraction - MICROS_PER_SECOND)
                : Math.addExact(Math.multiplyExact(seconds, MICROS_PER_SECOND), fraction);
    }

    /** Returns the Java value of an atomic literal that is not null. */
    public static Object of(Literal literal) {
        return switch (literal.type().kind()) {
            case TINYINT -> Byte.valueOf((byte) literal.intValue());
            case SMALLINT -> Short.valueOf((short) literal.intValue());
            case STRING, COLLATED_STRING -> literal.stringValue();
            case BINARY -> ((Slice) literal.value()).toArray();
            case VARIANT -> EncodedValues.variantOf(((Slice) literal.value()).toArray());
            case CALENDAR_INTERVAL -> EncodedValues.intervalOf(((Slice) literal.value()).toArray());
            case DATE -> LocalDate.ofEpochDay(literal.intValue());
            case TIMESTAMP -> instant(literal);
            case TIMESTAMP_NTZ -> LocalDateTime.ofInstant(instant(literal), ZoneOffset.UTC);
            case YEAR_MONTH_INTERVAL -> Period.ofMonths(literal.intValue()).normalized();
            case DAY_TIME_INTERVAL -> Duration.of(literal.longValue(), ChronoUnit.MICROS);
            case DECIMAL ->
                new BigDecimal(
                        literal.value() instanceof Int128 wide
                                ? wide.toBigInteger()
                                : BigInteger.valueOf(literal.longValue()),
                        ((DecimalType) literal.type()).scale());
            case BOOLEAN, INT, BIGINT, FLOAT, DOUBLE -> literal.value();
            case VOID, ARRAY, MAP, STRUCT -> throw new IllegalArgumentException("not atomic: " + literal.type());
        };
    }

    private static Instant instant(Literal literal) {
        return Instant.EPOCH.plus(literal.longValue(), ChronoUnit.MICROS);
    }
}
