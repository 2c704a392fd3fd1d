package dev.sinter.engine.function.text;

import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Slice;

/** The functions that give a part of a string. None of them copies it. */
public final class Substrings {
    private Substrings() {}

    @SqlFunction(
            name = {"substring", "substr"},
            signature = "(string, int, int = 2147483647) -> string",
            doc = "At most so many characters from a position, which counts from 1, or from the end if negative.")
    public static Slice substring(Slice text, int position, int length, Slice result) {
        int first = position < 0 ? Utf8.count(text) + position : Math.max(0, position - 1);
        int from = Utf8.skip(text, 0, Math.max(0, first));
        int wanted = lengthWithin(first, length);
        int to = wanted >= text.length() - from ? text.length() : Utf8.skip(text, from, wanted);
        return result.set(text, from, to - from);
    }

    @SqlFunction(
            name = {"substring", "substr"},
            signature = "(binary, int, int = 2147483647) -> binary",
            doc = "At most so many bytes from a position, which counts from 1, or from the end if negative.")
    public static Slice subrange(Slice bytes, int position, int length, Slice result) {
        int first = position < 0 ? bytes.length() + position : Math.max(0, position - 1);
        int from = Math.min(bytes.length(), Math.max(0, first));
        return result.set(bytes, from, Math.min(bytes.length() - from, lengthWithin(first, length)));
    }

    /** Returns what is left of a length after the part that lies before the start of the text. */
    private static int lengthWithin(int first, int length) {
        return Math.max(0, Math.max(0, length) + Math.min(0, first));
    }
}
