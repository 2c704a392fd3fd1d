package dev.sinter.engine.function.text;

import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Heartbeat;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;

/** The Jaro-Winkler similarity. Each call in a statement has an instance, whose memory it reuses. */
public final class JaroWinkler {
    private static final int MATCHED = -1;
    private static final int LONGEST_PREFIX = 4;
    private static final double PREFIX_WEIGHT = 0.1;

    private final IntList left = new IntList();
    private final IntList right = new IntList();
    private final IntList unmatched = new IntList();
    private final IntList matches = new IntList();
    private final Heartbeat heartbeat;

    public JaroWinkler(Cancellation cancellation) {
        this.heartbeat = new Heartbeat(cancellation::check);
    }

    @SqlFunction(
            name = "jaro_winkler_similarity",
            signature = "(string, string) -> double",
            doc = "How alike two strings are, from 0 to 1, with more weight on how they start.")
    public static double similarity(Slice left, Slice right, JaroWinkler scratch) {
        if (left.sameBytes(right)) {
            return 1;
        }
        readUnits(left, scratch.left);
        readUnits(right, scratch.right);
        readUnits(right, scratch.unmatched);
        double jaro = scratch.jaro();
        // Unlike Winkler, Spark rewards a common start however unlike the rest is.
        return jaro + scratch.commonPrefix() * PREFIX_WEIGHT * (1 - jaro);
    }

    /** Spark compares the units of UTF-16, so a character beyond U+FFFF counts twice. */
    private static void readUnits(Slice text, IntList units) {
        units.clear();
        for (int at = 0; at < text.length(); at = Utf8.nextCodePoint(text, at)) {
            int codePoint = Utf8.codePointAt(text, at);
            if (Character.isBmpCodePoint(codePoint)) {
                units.add(codePoint);
            } else {
                units.add(Character.highSurrogate(codePoint));
                units.add(Character.lowSurrogate(codePoint));
            }
        }
    }

    private double jaro() {
        findMatches();
        if (matches.size() == 0) {
            return 0;
        }
        int misplaced = 0;
        for (int at = 0, match = 0; at < right.size(); at++) {
            if (unmatched.get(at) == MATCHED && right.get(at) != matches.get(match++)) {
                misplaced++;
            }
        }
        double count = matches.size();
        return (count / left.size() + count / right.size() + (count - misplaced / 2.0) / count) / 3;
    }

    /** Pairs each character on the left with the first free one on the right that is equal, and near enough. */
    private void findMatches() {
        int reach = Math.max(0, Math.max(left.size(), right.size()) / 2 - 1);
        matches.clear();
        for (int at = 0; at < left.size(); at++) {
            heartbeat.spend(reach + 1);
            for (int other = Math.max(0, at - reach); other <= at + reach && other < right.size(); other++) {
                if (unmatched.get(other) == left.get(at)) {
                    unmatched.set(other, MATCHED);
                    matches.add(left.get(at));
                    break;
                }
            }
        }
    }

    private int commonPrefix() {
        int most = Math.min(LONGEST_PREFIX, Math.min(left.size(), right.size()));
        int length = 0;
        while (length < most && left.get(length) == right.get(length)) {
            length++;
        }
        return length;
    }
}
