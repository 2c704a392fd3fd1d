package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Slice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression that is one row of characters and classes, perhaps repeated, with groups and anchors, such as
 * {@code /p/([0-9]+)$}. Most that people write are. What each class holds of ASCII is asked of {@code java.util.regex}.
 */
final class LinearPattern {
    private static final int LONGEST = 256;
    private static final String ONE_CHARACTER =
            "[^\\\\^$|?*+()\\[\\]{}]|\\\\[dDsSwWtnr\\p{Punct} ]|\\[\\^?+(?:[^\\[\\]\\\\]|\\\\[^Qc])++]";
    private static final Pattern PIECE = Pattern.compile("(?<atom>" + ONE_CHARACTER + ")"
            + "(?:(?:(?<sign>[?*+])|\\{(?<least>\\d{1,4})(?<comma>,(?<most>\\d{1,4})?)?})(?<manner>[?+])?)?"
            + "|\\(\\?:|[()^$]");

    enum Kind {
        /** A fixed text. */
        TEXT,
        GREEDY,
        LAZY,
        POSSESSIVE,
        /** Notes where a group starts or ends, in the bound whose number is {@code least}. */
        BOUND,
        START,
        END
    }

    /** One step of a match. A run takes from {@code least} to {@code most} bytes, each one of its members. */
    static final class Step {
        final Kind kind;
        final int least;
        final int most;
        final boolean[] members;
        final Slice text = new Slice();

        private Step(Kind kind, int least, int most, boolean[] members) {
            this.kind = kind;
            this.least = least;
            this.most = most;
            this.members = members;
        }

        private Step(Kind kind, int number) {
            this(kind, number, number, new boolean[0]);
        }
    }

    private final List<Step> steps = new ArrayList<>();
    private final Deque<Integer> open = new ArrayDeque<>();
    private int groups;

    private LinearPattern() {}

    /** Returns the steps of a valid pattern, or null if it is not of this kind. */
    static Step @Nullable [] parse(String pattern) {
        if (pattern.length() > LONGEST || !pattern.chars().allMatch(character -> character < 0x80)) {
            return null;
        }
        LinearPattern parsed = new LinearPattern();
        Matcher piece = PIECE.matcher(pattern);
        // Nothing starts with a quantifier, so one after a group or an anchor ends the parse.
        for (int at = 0; at < pattern.length(); at = piece.end()) {
            if (!piece.region(at, pattern.length()).lookingAt()) {
                return null;
            }
            parsed.add(piece);
        }
        return parsed.steps.toArray(Step[]::new);
    }

    private void add(Matcher piece) {
        switch (piece.group()) {
            case "^" -> steps.add(new Step(Kind.START, 0));
            case "$" -> steps.add(new Step(Kind.END, 0));
            case "(?:" -> open.push(0);
            case "(" -> {
                open.push(++groups);
                steps.add(new Step(Kind.BOUND, 2 * groups));
            }
            case ")" -> {
                int group = open.pop();
                if (group > 0) {
                    steps.add(new Step(Kind.BOUND, 2 * group + 1));
                }
            }
            default -> addRun(piece);
        }
    }

    private void addRun(Matcher piece) {
        String atom = piece.group("atom");
        Slice plain = atom.equals(piece.group()) ? PlainTextMatches.textOf(atom) : null;
        if (plain != null) {
            if (steps.isEmpty() || steps.get(steps.size() - 1).kind != Kind.TEXT) {
                steps.add(new Step(Kind.TEXT, 0));
            }
            steps.get(steps.size() - 1).text.append(plain);
            return;
        }
        int least = 1;
        int most = 1;
        if (piece.group("sign") != null) {
            least = piece.group("sign").equals("+") ? 1 : 0;
            most = piece.group("sign").equals("?") ? 1 : Integer.MAX_VALUE;
        } else if (piece.group("least") != null) {
            least = Integer.parseInt(piece.group("least"));
            most = piece.group("most") != null
                    ? Integer.parseInt(piece.group("most"))
                    : piece.group("comma") != null ? Integer.MAX_VALUE : least;
        }
        String manner = piece.group("manner");
        Kind kind = least == most || "+".equals(manner) ? Kind.POSSESSIVE : manner == null ? Kind.GREEDY : Kind.LAZY;
        steps.add(new Step(kind, least, most, membersOf(atom)));
    }

    private static boolean[] membersOf(String atom) {
        boolean[] members = new boolean[0x80];
        Matcher judge = Pattern.compile(atom).matcher("");
        for (char character = 0; character < members.length; character++) {
            members[character] = judge.reset(String.valueOf(character)).matches();
        }
        return members;
    }
}
