package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The matches of one class of characters, or of runs of it, such as {@code [,;]} or {@code \s+}, found by a table. */
final class CharacterClassMatches extends Matches {
    private static final Pattern ONE_CLASS = Pattern.compile("(?:\\\\[dDsSwW]|\\[(?:[^\\[\\]\\\\]|\\\\[^Qc])++])\\+?");

    private static final byte UNKNOWN = 0;
    private static final byte MEMBER = 1;
    private static final byte OUTSIDER = 2;

    /** Decides on each character, the first time that it is met if it is ASCII. */
    private final Matcher judge;

    private final Utf16View candidate = new Utf16View(cancellation);
    private final Slice character = new Slice();
    private final byte[] verdicts = new byte[0x80];
    private final boolean takesRuns;

    CharacterClassMatches(Pattern pattern, Cancellation cancellation) {
        super(cancellation);
        this.judge = pattern.matcher("");
        this.takesRuns = pattern.pattern().endsWith("+");
    }

    static boolean serves(String pattern) {
        return ONE_CLASS.matcher(pattern).matches();
    }

    @Override
    boolean find() {
        int at = end;
        while (at < text.length() && !isMember(at)) {
            at = Utf8.next(text, at);
        }
        if (at == text.length()) {
            return false;
        }
        start = at;
        do {
            at = Utf8.next(text, at);
        } while (takesRuns && at < text.length() && isMember(at));
        end = at;
        return true;
    }

    private boolean isMember(int at) {
        byte first = text.byteAt(at);
        byte verdict = first >= 0 ? verdicts[first] : UNKNOWN;
        return verdict == UNKNOWN ? decide(at) : verdict == MEMBER;
    }

    private boolean decide(int at) {
        cancellation.check();
        byte first = text.byteAt(at);
        character.set(text, at, Utf8.next(text, at) - at);
        boolean member = judge.reset(candidate.show(character, first >= 0)).matches();
        if (first >= 0) {
            verdicts[first] = member ? MEMBER : OUTSIDER;
        }
        return member;
    }
}
