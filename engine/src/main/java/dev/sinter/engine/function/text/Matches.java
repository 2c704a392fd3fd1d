package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The matches of one regular expression in a text, from first to last. Positions are in bytes. It serves one thread. */
abstract sealed class Matches permits OneByteMatches, PlainTextMatches, CharacterClassMatches, GeneralMatches {
    /** Java indexes the plain text that a pattern starts with, in quadratic time, unless something stands before it. */
    private static final int LONGEST_INDEXED = 4096;

    private static final String NOTHING = "(?:){1}+";

    /** The text that is searched, which is valid UTF-8. */
    final Slice text = new Slice();

    final Cancellation cancellation;
    /** The bounds of the latest match. */
    int start;

    int end;

    Matches(Cancellation cancellation) {
        this.cancellation = cancellation;
    }

    /** Prepares a pattern in Java's syntax, by the fastest means that can serve it. */
    static Matches compile(String pattern, Cancellation cancellation) {
        Slice plain = PlainTextMatches.textOf(pattern);
        if (plain != null) {
            return plain.length() == 1
                    ? new OneByteMatches(plain.byteAt(0), cancellation)
                    : new PlainTextMatches(plain, cancellation);
        }
        try {
            Pattern compiled = Pattern.compile(pattern.length() > LONGEST_INDEXED ? NOTHING + pattern : pattern);
            return CharacterClassMatches.serves(compiled.pattern())
                    ? new CharacterClassMatches(compiled, cancellation)
                    : new LinearMatches(compiled, cancellation);
        } catch (PatternSyntaxException faulty) {
            throw new SinterException(
                    INVALID_PARAMETER_VALUE,
                    Excerpt.of(pattern) + " is not a regular expression: " + faulty.getDescription()
                            + ". Put a backslash, which a SQL string writes twice, before a sign that stands for itself.",
                    faulty);
        }
    }

    /** Starts on a text. Bytes that are not UTF-8 become U+FFFD, as in Spark. */
    final Matches in(Slice given) {
        boolean ascii = Utf8.isAscii(given);
        Slice valid = ascii ? given : Utf8.repaired(given);
        text.set(valid, 0, valid.length());
        end = 0;
        restart(ascii);
        return this;
    }

    void restart(boolean ascii) {}

    /** Moves to the next match, and returns whether there is one. */
    abstract boolean find();

    /** As {@link #find}, but passes over the empty matches that Java finds between the halves of a surrogate pair. */
    boolean findBetweenCharacters() {
        return find();
    }

    int groupCount() {
        return 0;
    }

    /** Returns what a group matched, which is empty if it took no part. Group 0 is the whole match. */
    Slice group(int group, Slice result) {
        return result.set(text, start, end - start);
    }

    /** Returns what the group of this name matched, or null if the pattern has no such group. */
    @Nullable
    Slice group(String name, Slice result) {
        return null;
    }

    /** Returns what a group matched that the user asks for, and that may not exist. */
    final Slice checkedGroup(int group, Slice result) {
        if (group < 0 || group > groupCount()) {
            throw new SinterException(
                    INVALID_PARAMETER_VALUE,
                    "The regular expression has no group " + group + ". Ask for one from 0, the whole match, to "
                            + groupCount() + ".");
        }
        return group(group, result);
    }
}
