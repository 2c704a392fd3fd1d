package dev.sinter.engine.function.json;

import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.runtime.Slice;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/** Writes the pieces of JSON text, on UTF-8 bytes. */
public final class JsonText {
    private static final String ESCAPED = "\"\\\b\f\n\r\t";
    private static final String ESCAPES = "\"\\bfnrt";
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private JsonText() {}

    public static Slice quote(Slice text, Slice result) {
        return appendQuoted(text, result.clear());
    }

    public static Slice appendQuoted(Slice text, Slice result) {
        result.appendBytes('"', 1);
        // Most texts have nothing to escape, and are copied as they are searched. The zeros past the end stop that.
        for (int at = 0; ; at += Long.BYTES) {
            long word = text.wordAt(at);
            long signs = PlainJson.signsToEscape(word);
            if (signs != 0) {
                int plain = Long.numberOfTrailingZeros(signs) >>> 3;
                return at + plain == text.length()
                        ? result.appendBytes(word | (long) '"' << (plain * Byte.SIZE), plain + 1)
                        : appendEscaped(text, at, result);
            }
            result.appendLong(word);
        }
    }

    private static Slice appendEscaped(Slice text, int from, Slice result) {
        int copied = from;
        for (int at = nextToEscape(text, from); at < text.length(); at = nextToEscape(text, at + 1)) {
            escape(text.byteAt(at), result.append(text.bytes(), text.offset() + copied, at - copied));
            copied = at + 1;
        }
        return result.append(text.bytes(), text.offset() + copied, text.length() - copied)
                .append('"');
    }

    private static int nextToEscape(Slice text, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long signs = PlainJson.signsToEscape(text.wordAt(at));
            if (signs != 0) {
                return at + (Long.numberOfTrailingZeros(signs) >>> 3);
            }
        }
    }

    private static void escape(int character, Slice result) {
        int known = ESCAPED.indexOf(character);
        if (known >= 0) {
            result.append('\\').append(ESCAPES.charAt(known));
        } else {
            result.append("\\u00").append(HEX.toHighHexDigit(character)).append(HEX.toLowHexDigit(character));
        }
    }

    /** JSON has no number for NaN or an infinity, so those become strings. */
    public static Slice quoteUnlessFinite(Slice number, Slice result) {
        return number.byteAt(number.length() - 1) <= '9' ? number : quote(number, result);
    }

    public static Slice quoteInBase64(Slice bytes, Slice result) {
        Limits.checkBytes(4L * bytes.length() / 3);
        byte[] encoded = Base64.getEncoder().encode(bytes.toArray());
        return result.clear().append('"').append(encoded, 0, encoded.length).append('"');
    }

    /** Orders the members of an object by their keys. The last {@code closing} bytes follow the last member. */
    public static Slice sortMembers(Slice object, int closing, Slice result) {
        int end = object.length() - closing;
        List<Member> members = new ArrayList<>();
        for (int start = 1; start < end; ) {
            Member member = memberAt(object, start, end);
            members.add(member);
            start += member.text().length() + 1;
        }
        if (members.size() < 2) {
            return object;
        }
        members.sort(Comparator.comparing(Member::key));
        result.clear();
        members.forEach(
                member -> result.append(result.length() == 0 ? '{' : ',').append(member.text()));
        return result.append(object.bytes(), object.offset() + end, closing);
    }

    private record Member(Slice key, Slice text) {}

    private static Member memberAt(Slice object, int start, int limit) {
        Slice key = null;
        int depth = 0;
        int at = start;
        for (; at < limit && (depth > 0 || object.byteAt(at) != ','); at++) {
            byte next = object.byteAt(at);
            if (next == '"') {
                int first = ++at;
                while (object.byteAt(at) != '"') {
                    at += object.byteAt(at) == '\\' ? 2 : 1;
                }
                key = key != null ? key : new Slice().set(object, first, at - first);
            }
            depth += next == '{' || next == '[' ? 1 : next == '}' || next == ']' ? -1 : 0;
        }
        return new Member(Objects.requireNonNull(key), new Slice().set(object, start, at - start));
    }
}
