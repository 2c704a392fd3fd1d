package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.INCONSISTENT_BEHAVIOR_CROSS_VERSION;
import static dev.sinter.ErrorCondition.INVALID_DATETIME_PATTERN;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import java.text.SimpleDateFormat;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Spark's datetime patterns, which are those of {@code java.time} with a few letters refused or changed. */
final class Patterns {
    static final String DEFAULT = "yyyy-MM-dd HH:mm:ss";

    private static final String WEEK_BASED = "YWwuec";
    private static final String UNSUPPORTED = "ABnNp";
    private static final String ONLY_PRINTED = "EFqQ";
    private static final String NAMED = "GMLEQq";
    private static final String RESERVED = "[]{}#";
    private static final int MAX_YEAR_DIGITS = 6;
    private static final int MAX_NAME_LETTERS = 4;

    /** A run of one letter or a reserved sign, or else, with no count, text that stands for itself. */
    record Piece(char letter, int count, String text) {
        boolean isText() {
            return count == 0;
        }
    }

    private Patterns() {}

    /** Splits a pattern, or refuses it as Spark does. */
    static List<Piece> split(String pattern, boolean parses) {
        List<Piece> pieces = new ArrayList<>();
        for (int at = 0; at < pattern.length(); ) {
            at = pattern.charAt(at) == '\'' ? addQuoted(pattern, at, pieces) : addRun(pattern, at, pieces);
        }
        for (Piece piece : pieces) {
            if (WEEK_BASED.indexOf(piece.letter) >= 0) {
                throw changed(pattern, "week-based letters are refused; use extract for weeks, and y for the year");
            }
        }
        for (Piece piece : pieces) {
            char letter = piece.letter;
            if (UNSUPPORTED.indexOf(letter) >= 0 || (parses && ONLY_PRINTED.indexOf(letter) >= 0)) {
                throw refusal(pattern, "the letter " + letter + " is not supported here");
            }
            if ((NAMED.indexOf(letter) >= 0 && piece.count > MAX_NAME_LETTERS)
                    || (letter == 'y' && piece.count > MAX_YEAR_DIGITS)) {
                throw refusal(pattern, "it has too many letters " + letter);
            }
        }
        return pieces;
    }

    private static int addRun(String pattern, int from, List<Piece> pieces) {
        char first = pattern.charAt(from);
        boolean special = isSpecial(first);
        int end = from + 1;
        while (end < pattern.length() && (special ? pattern.charAt(end) == first : !isSpecial(pattern.charAt(end)))) {
            end++;
        }
        String text = pattern.substring(from, end);
        pieces.add(special ? new Piece(first, text.length(), text) : new Piece(' ', 0, text));
        return end;
    }

    private static boolean isSpecial(char c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '\'' || RESERVED.indexOf(c) >= 0;
    }

    private static int addQuoted(String pattern, int open, List<Piece> pieces) {
        int close = pattern.indexOf('\'', open + 1);
        while (close >= 0 && pattern.startsWith("'", close + 1)) {
            close = pattern.indexOf('\'', close + 2);
        }
        if (close < 0) {
            throw refusal(pattern, "a quote is not closed");
        }
        String text =
                close == open + 1 ? "'" : pattern.substring(open + 1, close).replace("''", "'");
        pieces.add(new Piece(' ', 0, text));
        return close + 1;
    }

    /** Builds the JDK's formatter. With no era, years are signed; a fraction that is read may have fewer digits. */
    static DateTimeFormatter formatter(String pattern, List<Piece> pieces, boolean parses) {
        boolean hasEra = pieces.stream().anyMatch(piece -> piece.letter == 'G');
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        try {
            for (Piece piece : pieces) {
                if (piece.isText()) {
                    builder.appendLiteral(piece.text);
                } else if (piece.letter == 'S' && parses) {
                    builder.appendFraction(ChronoField.NANO_OF_SECOND, 1, piece.count, false);
                } else {
                    builder.appendPattern(hasEra ? piece.text : piece.text.replace('y', 'u'));
                }
            }
        } catch (IllegalArgumentException wrong) {
            throw refusal(pattern, String.valueOf(wrong.getMessage()));
        }
        return builder.toFormatter(Locale.US).withResolverStyle(ResolverStyle.STRICT);
    }

    /** Spark has another condition for a pattern that its versions before 3.0, on {@link SimpleDateFormat}, accepted. */
    private static SinterException refusal(String pattern, String reason) {
        try {
            return changed(new SimpleDateFormat(pattern, Locale.US).toPattern(), reason);
        } catch (IllegalArgumentException neverValid) {
            return error(INVALID_DATETIME_PATTERN, pattern, reason);
        }
    }

    private static SinterException changed(String pattern, String reason) {
        return error(INCONSISTENT_BEHAVIOR_CROSS_VERSION, pattern, reason);
    }

    static SinterException error(ErrorCondition condition, String pattern, String reason) {
        return new SinterException(
                condition,
                Excerpt.of(pattern) + " is not a valid datetime pattern: " + reason + ". Write one like '" + DEFAULT
                        + "', with other text in single quotes.");
    }
}
