package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.INVALID_FORMAT;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Footprint;
import dev.sinter.engine.runtime.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;

/**
 * A LIKE pattern, matched on bytes. A failed match only ever returns to the latest {@code %}, so the time is at worst
 * the length of the text times that of the pattern.
 *
 * @param steps never empty
 * @param openEnded whether any text may follow the last step
 * @param countsCharacters whether a step skips characters
 */
public record LikePattern(List<Step> steps, boolean openEnded, boolean countsCharacters) implements Footprint {
    /**
     * Literal text and the {@code _} that follow it.
     *
     * @param floats whether a {@code %} comes before it
     */
    record Step(boolean floats, Slice literal, int skipped) {}

    static LikePattern parse(String pattern, int escape) {
        List<Step> steps = new ArrayList<>();
        Slice literal = new Slice();
        boolean floats = false;
        int skipped = 0;
        // A % and a _ may change places, so in a run of them all the _ are taken first.
        boolean sawPercent = false;
        for (PrimitiveIterator.OfInt rest = pattern.codePoints().iterator(); rest.hasNext(); ) {
            int character = rest.nextInt();
            if (character != escape && character == '%') {
                sawPercent = true;
            } else if (character != escape && character == '_') {
                skipped++;
            } else {
                if (sawPercent || skipped > 0) {
                    if (literal.length() > 0 || skipped > 0) {
                        steps.add(new Step(floats, literal, skipped));
                    }
                    literal = new Slice();
                    floats = sawPercent;
                    skipped = 0;
                    sawPercent = false;
                }
                Utf8.append(literal, character == escape ? escaped(rest, pattern, escape) : character);
            }
        }
        steps.add(new Step(floats, literal, skipped));
        return new LikePattern(List.copyOf(steps), sawPercent, steps.stream().anyMatch(step -> step.skipped > 0));
    }

    private static int escaped(PrimitiveIterator.OfInt rest, String pattern, int escape) {
        int character = rest.hasNext() ? rest.nextInt() : -1;
        if (character != '%' && character != '_' && character != escape) {
            throw new SinterException(
                    INVALID_FORMAT,
                    "In the LIKE pattern " + Excerpt.of(pattern) + ", the escape character "
                            + Character.toString(escape)
                            + " must come before %, _ or itself. Write it twice to match it.");
        }
        return character;
    }

    @Override
    public long retainedBytes() {
        return steps.stream()
                .mapToLong(step -> OBJECT_BYTES + Footprint.of(step.literal))
                .sum();
    }

    boolean matches(Slice given, Cancellation cancellation) {
        Slice text = countsCharacters ? Utf8.repaired(given) : given;
        int last = steps.size() - 1;
        int retryStep = -1;
        int retryAt = 0;
        int at = 0;
        for (int index = 0; ; ) {
            Step step = steps.get(index);
            if (step.floats) {
                if (index == last && !openEnded && step.skipped == 0) {
                    return step.literal.length() <= text.length() - at && Searching.endsWith(text, step.literal);
                }
                at = ByteSearch.first(text, step.literal, at, cancellation);
                if (at < 0) {
                    return false;
                }
                retryStep = index;
                retryAt = at + 1;
            }
            at = step.floats || ByteSearch.standsAt(text, at, step.literal) ? endOf(step, text, at) : -1;
            if (at >= 0 && index < last) {
                index++;
            } else if (at >= 0 && (openEnded || at == text.length())) {
                return true;
            } else if (retryStep < 0) {
                return false;
            } else {
                cancellation.check();
                index = retryStep;
                at = retryAt;
            }
        }
    }

    /** Returns where a step whose literal stands at {@code start} ends, or -1 if the text is too short. */
    private static int endOf(Step step, Slice text, int start) {
        int at = start + step.literal.length();
        for (int left = step.skipped; left > 0; left--) {
            if (at == text.length()) {
                return -1;
            }
            at = Utf8.next(text, at);
        }
        return at;
    }
}
