package dev.sinter.cli.format;

import dev.sinter.Query;
import dev.sinter.cli.terminal.TerminalText;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Values for people: {@code [1, NULL]}, {@code {'a' -> 1}}, {@code {id: 1, name: 'x'}}. */
final class CellNotation extends Notation {
    private static final String NULL = "NULL";

    private final String zoneName;
    private @Nullable ZoneId zone;

    /** Timestamps are shown in the query's session zone, as a cast to string would show them. */
    CellNotation(Query query) {
        this.zoneName = query.successor().setting("spark.sql.session.timeZone");
    }

    /** The text of a cell. A string by itself goes without quotes, unless it would be taken for a null. */
    String cell(DataType type, @Nullable Object value) {
        if (value instanceof String string && !string.equals(NULL)) {
            return TerminalText.escape(string);
        }
        StringBuilder text = new StringBuilder();
        write(text, type, value);
        return TerminalText.escape(text.toString());
    }

    @Override
    void atom(StringBuilder text, @Nullable Object value) {
        if (value instanceof String string) {
            text.append('\'')
                    .append(string.replace("\\", "\\\\").replace("'", "\\'"))
                    .append('\'');
        } else if (value instanceof BigDecimal decimal) {
            text.append(decimal.toPlainString());
        } else if (value instanceof byte[] bytes) {
            text.append("0x").append(HexFormat.of().formatHex(bytes));
        } else if (value instanceof Instant instant) {
            atom(text, LocalDateTime.ofInstant(instant, zone()));
        } else if (value instanceof LocalDateTime wallClock) {
            text.append(wallClock.toLocalDate()).append(' ').append(DateTimeFormatter.ISO_LOCAL_TIME.format(wallClock));
        } else if (value instanceof Period period) {
            text.append(count(period.getYears(), "year")).append(' ').append(count(period.getMonths(), "month"));
        } else if (value instanceof Duration duration) {
            Duration length = duration.abs();
            LocalTime rest = LocalTime.MIDNIGHT.plus(length.minusDays(length.toDays()));
            text.append(duration.isNegative() ? "-" : "")
                    .append(count(length.toDays(), "day"))
                    .append(' ');
            text.append(DateTimeFormatter.ISO_LOCAL_TIME.format(rest));
        } else {
            text.append(value == null ? NULL : value);
        }
    }

    @Override
    void open(StringBuilder text, DataType type) {
        text.append(type instanceof ArrayType ? '[' : '{');
    }

    @Override
    void before(StringBuilder text, DataType type, int child) {
        if (child > 0) {
            text.append((type instanceof MapType && child % 2 == 1) ? " -> " : ", ");
        }
        if (type instanceof StructType struct) {
            text.append(struct.field(child).name()).append(": ");
        }
    }

    @Override
    void close(StringBuilder text, DataType type, int childCount) {
        text.append(type instanceof ArrayType ? ']' : '}');
    }

    private static String count(long amount, String unit) {
        return amount + " " + unit + (Math.abs(amount) == 1 ? "" : "s");
    }

    private ZoneId zone() {
        if (zone == null) {
            // Spark also takes an offset whose hour or minute has one digit.
            String name = zoneName.replaceFirst("(?<=[+-])(\\d:)", "0$1").replaceFirst("(?<=[+-]\\d\\d:)(\\d)$", "0$1");
            zone = ZoneId.of(name, ZoneId.SHORT_IDS);
        }
        return zone;
    }
}
