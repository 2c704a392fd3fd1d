package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.CANNOT_DECODE_URL;
import static dev.sinter.ErrorCondition.INVALID_URL;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.HexFormat;

/** The functions on URLs and on the encoding of web forms. */
public final class Urls {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Urls() {}

    @SqlFunction(
            name = "url_encode",
            signature = "(string) -> string",
            doc = "The string as a web form sends it, with + for a space and %XX for the bytes of most other signs.",
            fails = true)
    public static Slice encode(Slice given, Slice result) {
        Slice text = Utf8.repaired(given);
        result.clear();
        for (int at = 0; at < text.length(); at++) {
            byte next = text.byteAt(at);
            if (next >= 0
                    && (Character.isLetterOrDigit(next) || next == '.' || next == '-' || next == '_' || next == '*')) {
                result.append(next);
            } else if (next == ' ') {
                result.append('+');
            } else {
                result.append('%').append(HEX.toHighHexDigit(next)).append(HEX.toLowHexDigit(next));
            }
        }
        return result;
    }

    @SqlFunction(name = "url_decode", signature = "(string) -> string", doc = "The string that url_encode was given.")
    static Term urlDecode(Invocation call) {
        return bindDecode(call, true);
    }

    @SqlFunction(
            name = "try_url_decode",
            signature = "(string) -> string",
            doc = "As url_decode, but null where a % starts no escape.")
    static Term tryUrlDecode(Invocation call) {
        return bindDecode(call, false);
    }

    private static Term bindDecode(Invocation call, boolean raises) {
        MethodCall decode = call.arity(1).method(Urls.class, "decode").raising(raises);
        return call.apply(decode, DataType.STRING, call.argument(0, DataType.STRING));
    }

    public static Slice decode(Slice given, Slice result, Outcome outcome) {
        Slice text = Utf8.repaired(given);
        result.clear();
        for (int at = 0; at < text.length(); at++) {
            byte next = text.byteAt(at);
            if (next != '%') {
                result.append(next == '+' ? ' ' : next);
            } else if (isEscape(text, at)) {
                result.append(
                        HexFormat.fromHexDigit(text.byteAt(at + 1)) << 4 | HexFormat.fromHexDigit(text.byteAt(at + 2)));
                at += 2;
            } else {
                return outcome.fail(
                        result,
                        () -> new SinterException(
                                CANNOT_DECODE_URL,
                                "In " + Excerpt.of(text)
                                        + ", a % is not followed by two hexadecimal digits. Use try_url_decode to get null."));
            }
        }
        return Utf8.repaired(result);
    }

    /** Returns whether two hexadecimal digits follow the % at a position. */
    static boolean isEscape(Slice text, int at) {
        return at + 2 < text.length()
                && HexFormat.isHexDigit(text.byteAt(at + 1) & 0xFF)
                && HexFormat.isHexDigit(text.byteAt(at + 2) & 0xFF);
    }

    @SqlFunction(
            name = "parse_url",
            tryName = "try_parse_url",
            signature = "(string, string) -> string",
            onlyStrings = true,
            doc = "The PROTOCOL, AUTHORITY, USERINFO, HOST, PATH, QUERY, FILE or REF of a URL, still encoded.")
    public static Slice part(Slice text, Slice name, Url url, Slice result, Outcome outcome) {
        if (!url.read(text)) {
            return outcome.fail(
                    result,
                    () -> new SinterException(
                            INVALID_URL, Excerpt.of(text) + " is not a URL. Use try_parse_url to get null."));
        }
        return url.part(name, result) ? result : outcome.none(result);
    }

    @SqlFunction(
            name = "parse_url",
            tryName = "try_parse_url",
            signature = "(string, string, string) -> string",
            onlyStrings = true,
            doc = "The value of a key, which is a regular expression, in the QUERY of a URL.",
            fails = true)
    public static Slice parameter(
            Slice text, Slice name, Slice key, Url url, QueryKey wanted, Slice result, Outcome outcome) {
        if (!url.isQuery(name)) {
            return outcome.none(result);
        }
        part(text, name, url, result, outcome);
        return !outcome.takeNull() && wanted.find(key, result) ? result : outcome.none(result);
    }

    /** The search for the key of the last row. */
    public static final class QueryKey {
        private static final int VALUE = 2;

        /** A key that is a fixed text is sought as that, with its equals sign. */
        private record Search(boolean isPlain, Matches matches) {}

        private final PatternCache<Search> prepared;

        public QueryKey(Cancellation cancellation) {
            this.prepared = new PatternCache<>(key -> {
                boolean isPlain = PlainTextMatches.textOf(key) != null && key.indexOf('&') < 0 && key.indexOf('=') < 0;
                return new Search(
                        isPlain, Matches.compile(isPlain ? key + "=" : "(&|^)" + key + "=([^&]*)", cancellation));
            });
        }

        /** Narrows a query to the value of a key, and returns whether there is one. */
        boolean find(Slice key, Slice query) {
            Search search = prepared.of(key);
            Matches matches = search.matches.in(query);
            while (matches.find()) {
                if (!search.isPlain) {
                    matches.checkedGroup(VALUE, query);
                    return true;
                } else if (matches.start == 0 || matches.text.byteAt(matches.start - 1) == '&') {
                    int end = matches.end;
                    while (end < matches.text.length() && matches.text.byteAt(end) != '&') {
                        end++;
                    }
                    query.set(matches.text, matches.end, end - matches.end);
                    return true;
                }
            }
            return false;
        }
    }
}
