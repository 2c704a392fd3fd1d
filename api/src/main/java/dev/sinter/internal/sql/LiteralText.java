package dev.sinter.internal.sql;

import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.IntervalType.Unit;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.Locale;

/** Writes a constant so that it has the same value and type under any settings. */
final class LiteralText {
    private LiteralText() {}

    static String of(Literal literal) {
        DataType type = literal.type();
        Object value = literal.value();
        if (value == null) {
            return "NULL";
        }
        return switch (type.kind()) {
            case BOOLEAN -> value.toString().toUpperCase(Locale.ROOT);
            case TINYINT -> value + "Y";
            case SMALLINT -> value + "S";
            case INT -> value.toString();
            case BIGINT -> value + "L";
            case FLOAT -> floating((Number) value, "F", type);
            case DOUBLE -> floating((Number) value, "D", type);
            case DECIMAL -> ((BigDecimal) value).toPlainString() + (((BigDecimal) value).scale() == 0 ? "BD" : "");
            case STRING, COLLATED_STRING -> Quoting.string((String) value);
            case BINARY -> "X'" + HexFormat.of().formatHex((byte[]) value) + "'";
            case DATE -> "DATE '" + value + "'";
            case TIMESTAMP ->
                "TIMESTAMP '" + wallClock(LocalDateTime.ofInstant((Instant) value, ZoneOffset.UTC)) + "Z'";
            case TIMESTAMP_NTZ -> "TIMESTAMP_NTZ '" + wallClock((LocalDateTime) value) + "'";
            case YEAR_MONTH_INTERVAL ->
                interval((IntervalType) type, BigDecimal.valueOf(((Period) value).toTotalMonths()));
            case DAY_TIME_INTERVAL -> interval((IntervalType) type, seconds((Duration) value));
            case VOID, VARIANT, CALENDAR_INTERVAL, ARRAY, MAP, STRUCT ->
                throw new IllegalArgumentException("no literal is of type " + type);
        };
    }

    private static String floating(Number value, String suffix, DataType type) {
        return Double.isFinite(value.doubleValue()) ? value + suffix : "CAST('" + value + "' AS " + type + ")";
    }

    private static String wallClock(LocalDateTime time) {
        return time.toLocalDate() + " " + DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    }

    private static BigDecimal seconds(Duration duration) {
        return BigDecimal.valueOf(duration.getSeconds()).add(BigDecimal.valueOf(duration.getNano(), 9));
    }

    /** Writes a number of months or of seconds in the fields of a type, as in {@code '-1 02:30' DAY TO MINUTE}. */
    private static String interval(IntervalType type, BigDecimal amount) {
        StringBuilder fields = new StringBuilder(amount.signum() < 0 ? "-" : "");
        BigDecimal rest = amount.abs();
        for (Unit unit : EnumSet.range(type.start(), type.end())) {
            BigDecimal size = BigDecimal.valueOf(sizeOf(unit));
            BigDecimal field = unit == Unit.SECOND ? rest : rest.divideToIntegralValue(size);
            if (unit != type.start()) {
                fields.append(unit == Unit.MONTH ? "-" : unit == Unit.HOUR ? " " : ":");
                fields.append(unit != Unit.MONTH && field.compareTo(BigDecimal.TEN) < 0 ? "0" : "");
            }
            fields.append(field.stripTrailingZeros().toPlainString());
            rest = rest.remainder(size);
        }
        return "INTERVAL '" + fields + "' " + type.start() + (type.start() == type.end() ? "" : " TO " + type.end());
    }

    private static int sizeOf(Unit unit) {
        return switch (unit) {
            case YEAR -> 12;
            case MONTH, SECOND -> 1;
            case DAY -> 86_400;
            case HOUR -> 3_600;
            case MINUTE -> 60;
        };
    }
}
