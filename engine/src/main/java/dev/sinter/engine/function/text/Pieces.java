package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.runtime.Slice;

/** Cuts a text into pieces, and holds them as ranges of its bytes until it cuts the next. */
public final class Pieces {
    private static final int ABSENT = -1;

    private final Regex regex;
    private final Slice text = new Slice();
    private final Slice part = new Slice();
    /** The start and the end of each piece. */
    private final IntList bounds = new IntList();

    Pieces(Cancellation cancellation) {
        this.regex = new Regex(cancellation);
    }

    /** Cuts at the matches of a pattern, or between characters if it is empty. Returns the number of pieces. */
    public int split(Slice whole, Slice pattern, int limit) {
        int most = limit > 0 ? limit : Integer.MAX_VALUE;
        int from = 0;
        if (pattern.length() == 0) {
            begin(whole);
            while (size() < most - 1 && from < text.length() && Utf8.next(text, from) < text.length()) {
                add(from, Utf8.next(text, from));
                from = Utf8.next(text, from);
            }
        } else {
            Matches matches = regex.search(whole, pattern);
            begin(matches.text);
            while (size() < most - 1 && matches.findBetweenCharacters()) {
                // An empty match at the very start cuts nothing off.
                if (matches.end > 0) {
                    add(from, matches.start);
                    from = matches.end;
                }
            }
        }
        add(from, text.length());
        return size();
    }

    /** Takes a group of each match. Returns the number of pieces. */
    public int extractAll(Slice whole, Slice pattern, int group) {
        Matches matches = regex.search(whole, pattern);
        begin(matches.text);
        while (matches.find()) {
            add(matches.checkedGroup(group, part));
        }
        return size();
    }

    /** Takes the key and then the value of each pair, with the help of two other lists. Returns the number of pairs. */
    public int splitPairs(Slice whole, Slice betweenPairs, Slice afterKey, Pieces pairs, Pieces halves) {
        begin(Utf8.repaired(whole));
        int count = pairs.split(text, betweenPairs, 0);
        for (int pair = 0; pair < count; pair++) {
            boolean hasValue = halves.split(pairs.get(pair, part), afterKey, 2) == 2;
            add(halves.get(0, part));
            if (hasValue) {
                add(halves.get(1, part));
            } else {
                add(ABSENT, ABSENT);
            }
        }
        return count;
    }

    public boolean isAbsent(int index) {
        return bounds.get(2 * index) == ABSENT;
    }

    public Slice get(int index, Slice result) {
        int from = bounds.get(2 * index);
        return result.set(text, from, bounds.get(2 * index + 1) - from);
    }

    private int size() {
        return bounds.size() / 2;
    }

    private void begin(Slice whole) {
        text.set(whole, 0, whole.length());
        bounds.clear();
    }

    /** Adds a slice that points into the text. */
    private void add(Slice piece) {
        int from = piece.offset() - text.offset();
        add(from, from + piece.length());
    }

    private void add(int from, int to) {
        Limits.checkElements(size() + 1L);
        bounds.add(from);
        bounds.add(to);
    }
}
