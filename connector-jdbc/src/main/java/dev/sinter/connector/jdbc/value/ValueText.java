package dev.sinter.connector.jdbc.value;

import dev.sinter.Row;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a value as {@code getString} gives it. Arrays, maps and structs are JSON. */
public final class ValueText {
    private static final DateTimeFormatter WALL_CLOCK = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .appendPattern(" HH:mm:ss")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .toFormatter(Locale.ROOT);

    /** Text that is written as it is. */
    private record Punctuation(String text) {}

    private ValueText() {}

    /** Returns the text of a value, with instants as they are in a zone. */
    public static String of(Object value, ZoneId zone) {
        if (value instanceof BigDecimal number) {
            return number.toPlainString();
        } else if (value instanceof byte[] bytes) {
            return new String(bytes, StandardCharsets.UTF_8);
        } else if (value instanceof Instant instant) {
            return WALL_CLOCK.format(instant.atZone(zone));
        } else if (value instanceof LocalDateTime time) {
            return WALL_CLOCK.format(time);
        }
        return isNested(value) ? json(value, zone) : value.toString();
    }

    private static boolean isNested(Object value) {
        return value instanceof List || value instanceof Map || value instanceof Row;
    }

    /** Values may nest deeper than the caller's stack allows, so this keeps a stack of its own. */
    private static String json(Object whole, ZoneId zone) {
        StringBuilder text = new StringBuilder();
        Deque<Object> pending = new ArrayDeque<>(List.of(whole));
        while (!pending.isEmpty()) {
            Object value = pending.pop();
            if (value instanceof Punctuation punctuation) {
                text.append(punctuation.text());
            } else if (isNested(value)) {
                List<Object> parts = partsOf(value, zone);
                for (int i = parts.size() - 1; i >= 0; i--) {
                    pending.push(parts.get(i));
                }
            } else {
                text.append(isBare(value) ? of(value, zone) : quoted(of(value, zone)));
            }
        }
        return text.toString();
    }

    private static boolean isBare(Object value) {
        return value instanceof Boolean || (value instanceof Number number && Double.isFinite(number.doubleValue()));
    }

    private static List<Object> partsOf(Object value, ZoneId zone) {
        List<Object> parts = new ArrayList<>();
        parts.add(new Punctuation(value instanceof List ? "[" : "{"));
        if (value instanceof List<?> elements) {
            elements.forEach(element -> addMember(parts, null, element));
        } else if (value instanceof Map<?, ?> entries) {
            entries.forEach((key, inner) -> addMember(parts, of(key, zone), inner));
        } else if (value instanceof Row row) {
            for (int i = 0; i < row.size(); i++) {
                addMember(parts, row.schema().field(i).name(), row.get(i));
            }
        }
        parts.add(new Punctuation(value instanceof List ? "]" : "}"));
        return parts;
    }

    private static void addMember(List<Object> parts, @Nullable String name, @Nullable Object value) {
        parts.add(new Punctuation((parts.size() > 1 ? "," : "") + (name == null ? "" : quoted(name) + ":")));
        parts.add(value == null ? new Punctuation("null") : value);
    }

    private static String quoted(String plain) {
        StringBuilder text = new StringBuilder("\"");
        for (int i = 0; i < plain.length(); i++) {
            char c = plain.charAt(i);
            if (c < ' ') {
                text.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                text.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return text.append('"').toString();
    }
}
