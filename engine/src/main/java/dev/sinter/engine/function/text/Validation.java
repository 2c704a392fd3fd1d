package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.INVALID_UTF8_STRING;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;

/** The functions that check and mend the UTF-8 of a string. */
public final class Validation {
    private Validation() {}

    @SqlFunction(
            name = "is_valid_utf8",
            signature = "(string) -> boolean",
            doc = "Whether the bytes of a string are UTF-8.")
    public static boolean isValid(Slice text) {
        return Utf8.isValid(text);
    }

    @SqlFunction(
            name = "make_valid_utf8",
            signature = "(string) -> string",
            doc = "The string, with U+FFFD in place of each sequence that is not UTF-8.",
            fails = true)
    public static Slice makeValid(Slice text, Slice result) {
        if (Utf8.isValid(text)) {
            return text;
        }
        result.clear();
        for (int at = 0; at < text.length(); at = Utf8.nextCodePoint(text, at)) {
            Utf8.append(result, Utf8.codePointAt(text, at));
        }
        return result;
    }

    @SqlFunction(
            name = "validate_utf8",
            signature = "(string) -> string",
            doc = "The string, which must be UTF-8.",
            fails = true)
    public static Slice validate(Slice text) {
        if (!Utf8.isValid(text)) {
            throw new SinterException(
                    INVALID_UTF8_STRING,
                    Excerpt.of(text)
                            + " has bytes that are not UTF-8. Use make_valid_utf8 to mend it, or try_validate_utf8 to get null.");
        }
        return text;
    }

    @SqlFunction(
            name = "try_validate_utf8",
            signature = "(string) -> string",
            doc = "The string if it is UTF-8, and otherwise null.")
    public static Slice tryValidate(Slice text, Outcome outcome) {
        return Utf8.isValid(text) ? text : outcome.none(text);
    }
}
