package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.REGEX_TOO_COMPLEX;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The matches of any regular expression, found by {@code java.util.regex}. */
sealed class GeneralMatches extends Matches permits LinearMatches {
    private final Utf16View chars = new Utf16View(cancellation);
    private final Matcher matcher;

    GeneralMatches(Pattern pattern, Cancellation cancellation) {
        super(cancellation);
        this.matcher = pattern.matcher("");
    }

    @Override
    void restart(boolean ascii) {
        matcher.reset(chars.show(text, ascii));
    }

    @Override
    boolean find() {
        try {
            if (!matcher.find()) {
                return false;
            }
        } catch (StackOverflowError tooDeep) {
            throw new SinterException(
                    REGEX_TOO_COMPLEX,
                    "The regular expression " + Excerpt.of(matcher.pattern().pattern())
                            + " ran out of stack on a text of " + text.length()
                            + " bytes. Repeat a class, as in [ab]*, and not a group, as in (a|b)*.");
        }
        start = chars.positionOf(matcher.start());
        end = chars.positionOf(matcher.end());
        return true;
    }

    @Override
    boolean findBetweenCharacters() {
        while (find()) {
            if (!chars.isInsideCharacter(matcher.end())) {
                return true;
            }
        }
        return false;
    }

    @Override
    int groupCount() {
        return matcher.groupCount();
    }

    @Override
    Slice group(int group, Slice result) {
        return between(matcher.start(group), matcher.end(group), result);
    }

    @Override
    @Nullable
    Slice group(String name, Slice result) {
        try {
            return between(matcher.start(name), matcher.end(name), result);
        } catch (IllegalArgumentException noSuchGroup) {
            return null;
        }
    }

    private Slice between(int firstChar, int endChar, Slice result) {
        if (firstChar < 0) {
            return result.set(text, 0, 0);
        }
        int from = chars.positionOf(firstChar);
        return result.set(text, from, chars.positionOf(endChar) - from);
    }
}
