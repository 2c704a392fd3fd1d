package dev.sinter.engine.function.text;

import dev.sinter.engine.function.text.LinearPattern.Kind;
import dev.sinter.engine.function.text.LinearPattern.Step;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Heartbeat;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The matches of a {@link LinearPattern} in ASCII, found on the bytes by backtracking in Java's own order. Other patterns
 * and texts go to {@code java.util.regex}.
 */
final class LinearMatches extends GeneralMatches {
    /** A pattern that changes from row to row is not worth taking apart. */
    private static final int TEXTS_BEFORE_PARSING = 3;

    private static final int NO_MATCH = -1;

    private final Pattern pattern;
    private final Heartbeat heartbeat = new Heartbeat(cancellation::check);
    private final int[] bounds;
    private int texts;
    private Step[] steps = {};

    /** The first step that is no bound of a group, by which a search skips ahead. */
    private @Nullable Step leader;

    private boolean isDirect;
    private int from;

    LinearMatches(Pattern pattern, Cancellation cancellation) {
        super(pattern, cancellation);
        this.pattern = pattern;
        this.bounds = new int[2 * groupCount() + 2];
    }

    @Override
    void restart(boolean ascii) {
        if (texts < TEXTS_BEFORE_PARSING && ++texts == TEXTS_BEFORE_PARSING) {
            steps = Objects.requireNonNullElse(LinearPattern.parse(pattern.pattern()), steps);
            leader = Arrays.stream(steps)
                    .filter(step -> step.kind != Kind.BOUND)
                    .findFirst()
                    .orElse(null);
        }
        isDirect = ascii && leader != null;
        from = 0;
        if (!isDirect) {
            super.restart(ascii);
        }
    }

    @Override
    boolean find() {
        if (!isDirect) {
            return super.find();
        }
        for (int at = candidate(from); at != NO_MATCH; at = candidate(at + 1)) {
            int reached = match(0, at);
            if (reached != NO_MATCH) {
                start = at;
                end = reached;
                from = reached == at ? at + 1 : reached;
                return true;
            }
        }
        return false;
    }

    /** Returns the first position from {@code least} on at which a match might start. */
    private int candidate(int least) {
        Step first = Objects.requireNonNull(leader);
        if (least > text.length() || (first.kind == Kind.START && least > 0)) {
            return NO_MATCH;
        } else if (first.kind == Kind.TEXT) {
            return ByteSearch.first(text, first.text, least, cancellation);
        } else if (first.least == 0) {
            return least;
        }
        byte[] bytes = text.bytes();
        for (int at = text.offset() + least; at < text.offset() + text.length(); at++) {
            if (first.members[bytes[at]]) {
                return at - text.offset();
            }
        }
        return NO_MATCH;
    }

    /** Returns where the steps from {@code first} on end, if they match from a position. */
    private int match(int first, int position) {
        int at = position;
        for (int next = first; next < steps.length && at != NO_MATCH; next++) {
            Step step = steps[next];
            switch (step.kind) {
                case TEXT -> at = ByteSearch.standsAt(text, at, step.text) ? at + step.text.length() : NO_MATCH;
                case BOUND -> bounds[step.least] = at;
                case START -> at = at == 0 ? at : NO_MATCH;
                case END -> at = isAtEnd(at) ? at : NO_MATCH;
                case POSSESSIVE -> {
                    int count = run(step, at, step.most);
                    at = count >= step.least ? at + count : NO_MATCH;
                }
                case GREEDY -> {
                    return longestFirst(next, at);
                }
                case LAZY -> {
                    return shortestFirst(next, at);
                }
            }
        }
        return at;
    }

    private int longestFirst(int index, int at) {
        Step step = steps[index];
        int reached = NO_MATCH;
        for (int count = run(step, at, step.most); count >= step.least && reached == NO_MATCH; count--) {
            reached = match(index + 1, at + count);
        }
        return reached;
    }

    private int shortestFirst(int index, int at) {
        Step step = steps[index];
        if (run(step, at, step.least) < step.least) {
            return NO_MATCH;
        }
        for (int count = step.least; ; count++) {
            int reached = match(index + 1, at + count);
            if (reached != NO_MATCH || count == step.most || run(step, at + count, 1) == 0) {
                return reached;
            }
        }
    }

    /** Counts the members from a position on. */
    private int run(Step step, int at, int most) {
        byte[] bytes = text.bytes();
        int first = text.offset() + at;
        int limit = first + Math.min(most, text.length() - at);
        int next = first;
        while (next < limit && step.members[bytes[next]]) {
            next++;
        }
        heartbeat.spend(next - first + 1);
        return next - first;
    }

    /** Java's {@code $} also matches before a last line break, but not within one of two characters. */
    private boolean isAtEnd(int at) {
        return switch (text.length() - at) {
            case 0 -> true;
            case 1 -> text.byteAt(at) == '\r' || (text.byteAt(at) == '\n' && (at == 0 || text.byteAt(at - 1) != '\r'));
            case 2 -> text.byteAt(at) == '\r' && text.byteAt(at + 1) == '\n';
            default -> false;
        };
    }

    @Override
    boolean findBetweenCharacters() {
        return isDirect ? find() : super.findBetweenCharacters();
    }

    @Override
    Slice group(int group, Slice result) {
        if (!isDirect) {
            return super.group(group, result);
        }
        return group == 0
                ? result.set(text, start, end - start)
                : result.set(text, bounds[2 * group], bounds[2 * group + 1] - bounds[2 * group]);
    }

    @Override
    @Nullable
    Slice group(String name, Slice result) {
        return isDirect ? null : super.group(name, result);
    }
}
