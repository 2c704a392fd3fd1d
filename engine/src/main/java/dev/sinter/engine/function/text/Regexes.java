package dev.sinter.engine.function.text;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.nested.MapKeys;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;

/** The functions that take a regular expression in Java's syntax. */
public final class Regexes {
    private Regexes() {}

    @SqlFunction(
            name = {"rlike", "regexp", "regexp_like"},
            signature = "(string, string) -> boolean",
            doc = "Whether a regular expression matches anywhere in the string.")
    static Term bindRlike(Invocation call) {
        Term text = call.arity(2).argument(0, DataType.STRING);
        Term pattern = call.argument(1, DataType.STRING);
        Literal constant = call.binder().nonNullConstant(pattern);
        if (constant != null) {
            // As with LIKE, Spark refuses a faulty constant even if no row reaches it.
            Matches.compile(constant.stringValue(), call.binder().folder().cancellation());
        }
        return call.apply(call.method(Regexes.class, "rlike"), DataType.BOOLEAN, text, pattern);
    }

    public static boolean rlike(Slice text, Slice pattern, Regex regex) {
        return regex.search(text, pattern).find();
    }

    @SqlFunction(
            name = "regexp_count",
            signature = "(string, string) -> int",
            doc = "How many times a regular expression matches.",
            fails = true)
    public static int count(Slice text, Slice pattern, Regex regex) {
        Matches matches = regex.search(text, pattern);
        int count = 0;
        while (matches.find()) {
            count++;
        }
        return count;
    }

    @SqlFunction(
            name = "regexp_instr",
            signature = "(string, string, int = 0) -> int",
            doc =
                    "Where the first match of a regular expression begins, counting from 1, or 0. The number has no effect.",
            fails = true)
    public static int position(Slice text, Slice pattern, int ignoredGroup, Regex regex) {
        Matches matches = regex.search(text, pattern);
        return matches.find() ? Utf8.count(matches.text, matches.start) + 1 : 0;
    }

    @SqlFunction(
            name = "regexp_extract",
            signature = "(string, string, int = 1) -> string",
            doc = "A group of the first match of a regular expression, where 0 is all of it; empty if there is none.",
            fails = true)
    public static Slice extract(Slice text, Slice pattern, int group, Regex regex, Slice result) {
        Matches matches = regex.search(text, pattern);
        return matches.find() ? matches.checkedGroup(group, result) : result.clear();
    }

    @SqlFunction(
            name = "regexp_substr",
            signature = "(string, string) -> string",
            doc = "The first match of a regular expression; null if there is none or it is empty.",
            fails = true)
    public static Slice firstMatch(Slice text, Slice pattern, Regex regex, Slice result, Outcome outcome) {
        return extract(text, pattern, 0, regex, result).length() > 0 ? result : outcome.none(result);
    }

    @SqlFunction(
            name = "regexp_extract_all",
            signature = "(string, pattern string, group int = 1) -> array<string>",
            doc = "A group of each match of a regular expression, where 0 is all of it.")
    static Term extractAll(Invocation call) {
        return SplitOperation.REGEXP_EXTRACT_ALL.of(
                call,
                call.arity(2, 3).argument(0, DataType.STRING),
                call.argument(1, DataType.STRING),
                call.argumentOr(2, Literal.of(1)));
    }

    @SqlFunction(
            name = "split",
            signature = "(string, pattern string, limit int = -1) -> array<string>",
            doc =
                    "The parts between the matches of a regular expression. With a positive limit, the last part is the rest.")
    static Term split(Invocation call) {
        return SplitOperation.SPLIT.of(
                call,
                call.arity(2, 3).argument(0, DataType.STRING),
                call.argument(1, DataType.STRING),
                call.argumentOr(2, Literal.of(-1)));
    }

    @SqlFunction(
            name = "str_to_map",
            signature = "(string, between_pairs string = ',', after_key string = ':') -> map<string, string>",
            doc = "The map that a string lists. Both delimiters are regular expressions.")
    static Term strToMap(Invocation call) {
        call.arity(1, 3);
        return (MapKeys.of(call) == MapKeys.UNIQUE ? SplitOperation.STR_TO_MAP : SplitOperation.STR_TO_MERGED_MAP)
                .of(
                        call,
                        call.string(0),
                        call.count() > 1 ? call.string(1) : Literal.of(","),
                        call.count() > 2 ? call.string(2) : Literal.of(":"));
    }

    @SqlFunction(
            name = "regexp_replace",
            signature = "(string, pattern string, replacement string, position int = 1) -> string",
            doc =
                    "The string with each match of a regular expression from a position on replaced; $1 stands for group 1.")
    static Term replace(Invocation call) {
        Literal position = call.arity(3, 4).constantOr(3, Literal.of(1));
        if (!position.isNull() && position.intValue() <= 0) {
            throw call.mismatch(3, "a position from 1 on");
        }
        return call.apply(
                call.method(Regexes.class, "replaceAll"),
                DataType.STRING,
                call.argument(0, DataType.STRING),
                call.argument(1, DataType.STRING),
                call.argument(2, DataType.STRING),
                position);
    }

    public static Slice replaceAll(
            Slice text, Slice pattern, Slice replacement, int position, Regex regex, Slice part, Slice result) {
        int from = Utf8.skip(text, 0, position - 1);
        Matches matches = regex.search(part.set(text, from, text.length() - from), pattern);
        if (position > 1 && from == text.length()) {
            return text;
        }
        Utf8.append(result.clear(), text, 0, from);
        int copied = 0;
        while (matches.findBetweenCharacters()) {
            Utf8.append(result, matches.text, copied, matches.start);
            matches.cancellation.check();
            Replacement.append(replacement, matches, part, result);
            copied = matches.end;
        }
        return Utf8.append(result, matches.text, copied, matches.text.length());
    }
}
