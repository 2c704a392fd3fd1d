package dev.sinter.cli.format;

import dev.sinter.cli.terminal.TerminalText;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** JSON that loses nothing. A struct is an array of its fields, and a map is an array of pairs. */
class JsonNotation extends Notation {
    @Override
    void atom(StringBuilder text, @Nullable Object value) {
        if (value instanceof String string) {
            quote(text, string);
        } else if (value instanceof BigDecimal decimal) {
            quote(text, decimal.toPlainString());
        } else if (value == null
                || value instanceof Boolean
                || (value instanceof Number number && Double.isFinite(number.doubleValue()))) {
            text.append(value);
        } else if (value instanceof byte[] bytes) {
            quote(text, HexFormat.of().formatHex(bytes));
        } else if (value instanceof LocalDateTime wallClock) {
            quote(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(wallClock));
        } else if (value instanceof Period period) {
            text.append(period.toTotalMonths());
        } else if (value instanceof Duration duration) {
            text.append(duration.dividedBy(Duration.ofNanos(1000)));
        } else {
            quote(text, value.toString());
        }
    }

    @Override
    void open(StringBuilder text, DataType type) {
        text.append('[');
    }

    @Override
    void before(StringBuilder text, DataType type, int child) {
        if (type instanceof MapType && child % 2 == 0) {
            text.append(child == 0 ? "[" : "],[");
        } else if (child > 0) {
            text.append(',');
        }
    }

    @Override
    void close(StringBuilder text, DataType type, int childCount) {
        text.append((type instanceof MapType && childCount > 0) ? "]]" : "]");
    }

    /** Escapes more than JSON asks: whatever a terminal obeys, or some reader takes for the end of a line. */
    static void quote(StringBuilder text, String string) {
        text.append('"');
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            if (c == '"' || c == '\\') {
                text.append('\\').append(c);
            } else {
                TerminalText.appendEscaped(text, c);
            }
        }
        text.append('"');
    }
}
