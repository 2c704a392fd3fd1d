package dev.sinter.engine.function.text;

import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;

/** The functions that remove characters from the ends of a string. None of them copies it. */
public final class Trimming {
    private Trimming() {}

    @SqlFunction(name = "ltrim", signature = "(string) -> string", doc = "The string without spaces at its start.")
    public static Slice trimStart(Slice text, Slice result) {
        int from = 0;
        while (from < text.length() && text.byteAt(from) == ' ') {
            from++;
        }
        return result.set(text, from, text.length() - from);
    }

    @SqlFunction(name = "rtrim", signature = "(string) -> string", doc = "The string without spaces at its end.")
    public static Slice trimEnd(Slice text, Slice result) {
        int to = text.length();
        while (to > 0 && text.byteAt(to - 1) == ' ') {
            to--;
        }
        return result.set(text, 0, to);
    }

    @SqlFunction(
            name = {"trim", "btrim"},
            signature = "(string) -> string",
            doc = "The string without spaces at either end.")
    public static Slice trim(Slice text, Slice result) {
        return trimEnd(trimStart(text, result), result);
    }

    @SqlFunction(
            name = "ltrim",
            signature = "(string, string) -> string",
            doc = "The second string without characters of the first at its start.",
            reversed = true)
    public static Slice stripStart(Slice text, Slice unwanted, Slice result, Cancellation cancellation) {
        int from = 0;
        while (from < text.length() && isAmong(unwanted, text, from, Utf8.next(text, from), cancellation)) {
            from = Utf8.next(text, from);
        }
        return result.set(text, from, text.length() - from);
    }

    @SqlFunction(
            name = "rtrim",
            signature = "(string, string) -> string",
            doc = "The second string without characters of the first at its end.",
            reversed = true)
    public static Slice stripEnd(Slice text, Slice unwanted, Slice result, Cancellation cancellation) {
        int to = text.length();
        while (to > 0 && isAmong(unwanted, text, Utf8.previous(text, to), to, cancellation)) {
            to = Utf8.previous(text, to);
        }
        return result.set(text, 0, to);
    }

    @SqlFunction(
            name = "trim",
            signature = "(string, string) -> string",
            doc = "The second string without characters of the first at either end.",
            reversed = true)
    public static Slice strip(Slice text, Slice unwanted, Slice result, Cancellation cancellation) {
        return stripEnd(stripStart(text, unwanted, result, cancellation), unwanted, result, cancellation);
    }

    @SqlFunction(
            name = "btrim",
            signature = "(string, string) -> string",
            doc = "The first string without characters of the second at either end.")
    public static Slice stripBoth(Slice text, Slice unwanted, Slice result, Cancellation cancellation) {
        return strip(text, unwanted, result, cancellation);
    }

    private static boolean isAmong(Slice characters, Slice text, int from, int to, Cancellation cancellation) {
        if (characters.length() > Long.BYTES) {
            cancellation.check();
        }
        int size = to - from;
        for (int at = 0; at <= characters.length() - size; at++) {
            int same = 0;
            while (same < size && characters.byteAt(at + same) == text.byteAt(from + same)) {
                same++;
            }
            if (same == size) {
                return true;
            }
        }
        return false;
    }
}
