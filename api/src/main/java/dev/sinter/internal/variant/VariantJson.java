package dev.sinter.internal.variant;

import static dev.sinter.ErrorCondition.VALUE_SIZE_LIMIT_EXCEEDED;

import dev.sinter.SinterException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.UUID;

/** Writes a variant as JSON. */
public final class VariantJson {
    private static final DateTimeFormatter WALL_CLOCK = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .appendLiteral(' ')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .toFormatter(Locale.US);
    private static final DateTimeFormatter INSTANT = new DateTimeFormatterBuilder()
            .append(WALL_CLOCK)
            .appendOffset("+HH:MM", "+00:00")
            .toFormatter(Locale.US);

    /** A long key that many objects share is written once for each. */
    private static final int LONGEST = 1 << 28;

    private final VariantReader reader;
    private final ZoneId zone;
    private final StringBuilder text = new StringBuilder();

    private VariantJson(VariantReader reader, ZoneId zone) {
        this.reader = reader;
        this.zone = zone;
    }

    public static String of(VariantReader reader, ZoneId zone) {
        VariantJson json = new VariantJson(reader, zone);
        json.append(reader.root(), 0);
        return json.text.toString();
    }

    private void append(int at, int depth) {
        reader.visit(depth);
        switch (reader.kind(at)) {
            case NULL -> text.append("null");
            case BOOLEAN -> text.append(reader.word(at) != 0);
            case INTEGER -> text.append(reader.word(at));
            case DECIMAL -> text.append(reader.decimal(at).toPlainString());
            case DOUBLE -> number(Double.longBitsToDouble(reader.word(at)));
            case FLOAT -> number(Float.intBitsToFloat((int) reader.word(at)));
            case DATE -> quote(LocalDate.ofEpochDay(reader.word(at)).toString());
            case TIMESTAMP -> quote(INSTANT.format(instant(at).atZone(zone)));
            case TIMESTAMP_NTZ -> quote(WALL_CLOCK.format(instant(at).atZone(ZoneOffset.UTC)));
            case STRING -> quote(new String(content(at), StandardCharsets.UTF_8));
            case BINARY -> quote(Base64.getEncoder().encodeToString(content(at)));
            case UUID -> quote(reader.uuid(at).toString());
            case OBJECT, ARRAY -> members(at, depth);
        }
    }

    private void members(int at, int depth) {
        boolean isObject = reader.kind(at) == VariantKind.OBJECT;
        text.append(isObject ? '{' : '[');
        for (int i = 0; i < reader.count(at); i++) {
            if (text.length() > LONGEST) {
                throw new SinterException(
                        VALUE_SIZE_LIMIT_EXCEEDED,
                        "A variant's JSON is longer than " + LONGEST + " characters. Take a part of it.");
            }
            text.append(i == 0 ? "" : ",");
            if (isObject) {
                quote(reader.key(at, i));
                text.append(':');
            }
            append(reader.member(at, i), depth + 1);
        }
        text.append(isObject ? '}' : ']');
    }

    private byte[] content(int at) {
        return Arrays.copyOfRange(reader.bytes(), reader.contentStart(at), at + reader.size(at));
    }

    private Instant instant(int at) {
        return Instant.EPOCH.plus(reader.word(at), ChronoUnit.MICROS);
    }

    private void number(Number number) {
        if (Double.isFinite(number.doubleValue())) {
            text.append(number);
        } else {
            quote(number.toString());
        }
    }

    private void quote(String string) {
        text.append('"');
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            int known = "\"\\\b\f\n\r\t".indexOf(c);
            if (known >= 0) {
                text.append('\\').append("\"\\bfnrt".charAt(known));
            } else if (c < ' ') {
                text.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(c));
            } else {
                text.append(c);
            }
        }
        text.append('"');
    }
}
