package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.CONVERSION_INVALID_INPUT;
import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;
import static dev.sinter.ErrorCondition.MALFORMED_CHARACTER_CODING;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.logic.Conditionals;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** The functions that convert between strings and bytes, by a character set or Base64. */
public final class Charsets {
    private static final List<String> NAMES =
            List.of("US-ASCII", "ISO-8859-1", "UTF-8", "UTF-16BE", "UTF-16LE", "UTF-16", "UTF-32");
    private static final int BASE64_LINE = 76;

    private Charsets() {}

    @SqlFunction(
            name = "encode",
            signature = "(string, string) -> binary",
            doc = "The bytes of a string in US-ASCII, ISO-8859-1, UTF-8, UTF-16BE, UTF-16LE, UTF-16 or UTF-32.",
            fails = true)
    public static Slice encode(Slice text, Slice charset, LastCharset last, Slice result) {
        return last.prepared.of(charset).encode(text, result);
    }

    @SqlFunction(
            name = "decode",
            signature = "(binary, charset string) -> string, or (K, search K, T, ...[, otherwise T]) -> T",
            doc = "With two arguments, the text that bytes spell in a character set. With more, the result that follows"
                    + " the first search value which equals the first argument; null matches null.")
    static Term decode(Invocation call) {
        if (call.arity(2, Invocation.ANY).count() > 2) {
            return Conditionals.decode(call);
        }
        return call.apply(
                call.method(Charsets.class, "decodeBytes"),
                DataType.STRING,
                call.argument(0, DataType.BINARY),
                call.argument(1, DataType.STRING));
    }

    public static Slice decodeBytes(Slice bytes, Slice charset, LastCharset last, Slice result) {
        return last.prepared.of(charset).decode(bytes, result);
    }

    @SqlFunction(
            name = "base64",
            signature = "(binary) -> string",
            doc = "The bytes in Base64, in lines of 76 characters.",
            fails = true)
    public static Slice base64(Slice bytes, Slice result) {
        long characters = (bytes.length() + 2L) / 3 * 4;
        byte[] target = result.allocate(characters + (characters - 1) / BASE64_LINE * 2);
        return result.truncate(Base64.getMimeEncoder().encode(bytes.toArray(), target));
    }

    @SqlFunction(
            name = "unbase64",
            signature = "(string) -> binary",
            doc = "The bytes that Base64 text stands for. Characters outside its alphabet are passed over.",
            fails = true)
    public static Slice unbase64(Slice text, Slice result) {
        try {
            return result.truncate(Base64.getMimeDecoder().decode(text.toArray(), result.allocate(text.length())));
        } catch (IllegalArgumentException malformed) {
            throw new SinterException(
                    CONVERSION_INVALID_INPUT,
                    Excerpt.of(text) + " does not end as Base64 does. Check that it is whole, with = only at its end.",
                    malformed);
        }
    }

    /** The character set of the last row. */
    public static final class LastCharset {
        private final PatternCache<Coder> prepared = new PatternCache<>(Coder::named);
    }

    /** @param narrowest the fewest bytes that a character takes */
    private record Coder(Charset charset, int narrowest) {
        static Coder named(String name) {
            String upper = name.toUpperCase(Locale.ROOT);
            if (!NAMES.contains(upper)) {
                throw new SinterException(
                        INVALID_PARAMETER_VALUE,
                        Excerpt.of(name) + " is not a known character set. Use one of " + String.join(", ", NAMES)
                                + ".");
            }
            return new Coder(Charset.forName(upper), upper.equals("UTF-32") ? 4 : upper.startsWith("UTF-16") ? 2 : 1);
        }

        Slice encode(Slice text, Slice result) {
            if (charset.equals(StandardCharsets.UTF_8)) {
                return Utf8.repaired(text);
            }
            if (narrowest == 1 && Utf8.isAscii(text)) {
                return text;
            }
            Limits.checkBytes((long) narrowest * Utf8.count(text));
            try {
                ByteBuffer encoded = charset.newEncoder().encode(CharBuffer.wrap(text.toString()));
                return result.clear().append(encoded.array(), encoded.arrayOffset(), encoded.limit());
            } catch (CharacterCodingException unmappable) {
                throw new SinterException(
                        MALFORMED_CHARACTER_CODING,
                        Excerpt.of(text) + " has a character that " + charset + " lacks. Encode it as UTF-8.",
                        unmappable);
            }
        }

        Slice decode(Slice bytes, Slice result) {
            if (charset.equals(StandardCharsets.UTF_8) ? Utf8.isValid(bytes) : narrowest == 1 && Utf8.isAscii(bytes)) {
                return bytes;
            }
            try {
                ByteBuffer source = ByteBuffer.wrap(bytes.bytes(), bytes.offset(), bytes.length());
                return result.clear().append(charset.newDecoder().decode(source).toString());
            } catch (CharacterCodingException malformed) {
                throw new SinterException(
                        MALFORMED_CHARACTER_CODING,
                        "The bytes are not text in " + charset + ". Name the character set that they were written in.",
                        malformed);
            }
        }
    }
}
