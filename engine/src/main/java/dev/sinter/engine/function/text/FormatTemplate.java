package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A format in the syntax of {@link java.util.Formatter}, cut into parts that are written one by one. */
record FormatTemplate(List<Part> parts) {
    static final int NO_ARGUMENT = -1;

    private static final Pattern SPECIFIER = Pattern.compile(
            "%(?:(?<index>\\d+)\\$)?(?<flags>[-#+ 0,(<]*+)(?<form>(?<width>\\d+)?(?:\\.(?<precision>\\d+))?[tT]?[a-zA-Z%])");

    /**
     * Literal text and the specifier that follows it.
     *
     * @param specifier without the number of its argument; empty at the end of the format
     * @param leastSize how many bytes its width or precision asks for
     */
    record Part(Slice before, String specifier, int argument, long leastSize) {}

    static FormatTemplate parse(String format) {
        List<Part> parts = new ArrayList<>();
        Matcher specifier = SPECIFIER.matcher(format);
        int from = 0;
        int nextInOrder = 0;
        int latest = NO_ARGUMENT;
        for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', from)) {
            if (!specifier.region(at, format.length()).lookingAt()) {
                throw faulty(format, "a % starts no specifier", "Write %% for a percent sign.");
            }
            String flags = specifier.group("flags");
            String form = specifier.group("form");
            char conversion = form.charAt(form.length() - 1);
            boolean takesArgument = conversion != '%' && conversion != 'n';
            if (takesArgument && !flags.contains("<")) {
                String index = specifier.group("index");
                latest = index == null ? nextInOrder++ : number(index) - 1;
            }
            if (takesArgument && latest == NO_ARGUMENT) {
                throw faulty(format, specifier.group() + " names no argument", "Number them from 1, as in %1$s.");
            }
            // The precision of a text is a greatest length; that of a number is a count of digits.
            int digits = "sSbBhH".indexOf(conversion) >= 0 ? 0 : number(specifier.group("precision"));
            parts.add(new Part(
                    Slice.of(format.substring(from, at)),
                    "%" + flags.replace("<", "") + form,
                    takesArgument ? latest : NO_ARGUMENT,
                    Math.max(digits, number(specifier.group("width")))));
            from = specifier.end();
        }
        parts.add(new Part(Slice.of(format.substring(from)), "", NO_ARGUMENT, 0));
        return new FormatTemplate(parts);
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : (int) Double.parseDouble(digits);
    }

    static SinterException faulty(String format, String fault, String advice) {
        return new SinterException(
                INVALID_PARAMETER_VALUE, "In the format " + Excerpt.of(format) + ", " + fault + ". " + advice);
    }
}
