package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.INVALID_INDEX_OF_ZERO;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;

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

    @SqlFunction(
            name = "left",
            signature = "(T, int) -> T",
            doc = "The first characters of a string, or bytes of a binary.")
    static Term left(Invocation call) {
        Term text = call.arity(2).argument(0, TextArguments.binaryOrString(call, 0, 1));
        return call.function("substring", text, Literal.of(1), call.argument(1, DataType.INT));
    }

    @SqlFunction(name = "right", signature = "(string, int) -> string", doc = "The last characters of a string.")
    public static Slice right(Slice text, int length, Slice result) {
        int from = length <= 0 ? text.length() : Utf8.skip(text, 0, Math.max(0, Utf8.count(text) - length));
        return result.set(text, from, text.length() - from);
    }

    @SqlFunction(
            name = "substring_index",
            signature = "(string, string, int) -> string",
            doc = "All before the nth occurrence of a delimiter; for a negative n, all after the nth from the end.")
    public static Slice substringIndex(
            Slice text, Slice delimiter, int count, Slice result, Cancellation cancellation) {
        if (count == 0 || delimiter.length() == 0) {
            return result.clear();
        }
        int at = count > 0 ? -1 : text.length();
        for (int left = count; left != 0; left -= Integer.signum(count)) {
            at = count > 0
                    ? ByteSearch.first(text, delimiter, at + 1, cancellation)
                    : ByteSearch.last(text, delimiter, at - 1, cancellation);
            if (at < 0) {
                return text;
            }
        }
        int after = at + delimiter.length();
        return count > 0 ? result.set(text, 0, at) : result.set(text, after, text.length() - after);
    }

    @SqlFunction(
            name = "split_part",
            signature = "(string, string, int) -> string",
            doc =
                    "The nth part between delimiters, counting from 1, or from the end if negative; empty if there is none.",
            fails = true)
    public static Slice splitPart(Slice given, Slice delimiter, int number, Slice result, Cancellation cancellation) {
        if (number == 0) {
            throw new SinterException(
                    INVALID_INDEX_OF_ZERO, "split_part has no part 0. Count from 1, or from -1 for the last.");
        }
        if (delimiter.length() == 0) {
            return Math.abs(number) == 1 ? given : result.clear();
        }
        Slice text = Utf8.repaired(given);
        int skipped = number > 0 ? number - 1 : countParts(text, delimiter, cancellation) + number;
        int from = skipped < 0 ? -1 : 0;
        for (; skipped > 0 && from >= 0; skipped--) {
            from = nextPart(text, delimiter, from, cancellation);
        }
        if (from < 0) {
            return result.clear();
        }
        int end = ByteSearch.first(text, delimiter, from, cancellation);
        return result.set(text, from, (end < 0 ? text.length() : end) - from);
    }

    private static int countParts(Slice text, Slice delimiter, Cancellation cancellation) {
        int count = 0;
        for (int from = 0; from >= 0; from = nextPart(text, delimiter, from, cancellation)) {
            count++;
        }
        return count;
    }

    /** Returns where the part after the one at {@code from} starts, or -1. */
    private static int nextPart(Slice text, Slice delimiter, int from, Cancellation cancellation) {
        int end = ByteSearch.first(text, delimiter, from, cancellation);
        return end < 0 ? -1 : end + delimiter.length();
    }
}
