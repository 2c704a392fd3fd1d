package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Heartbeat;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;

/** Works out Levenshtein distances, in memory that it reuses. */
public final class EditDistance {
    private final IntList left = new IntList();
    private final IntList right = new IntList();
    private final Heartbeat heartbeat;
    private int[] row = {};

    public EditDistance(Cancellation cancellation) {
        this.heartbeat = new Heartbeat(cancellation::check);
    }

    /** Returns the distance, or -1 if it is above the limit. */
    int between(Slice leftText, Slice rightText, int limit) {
        readCharacters(leftText, left);
        readCharacters(rightText, right);
        if (Math.abs(left.size() - right.size()) > limit) {
            return -1;
        }
        int distance = withinBand(Math.min(limit, Math.max(left.size(), right.size())));
        return distance > limit ? -1 : distance;
    }

    /** Packs the bytes of each character into an int, which tells apart even those that are not UTF-8. */
    private static void readCharacters(Slice text, IntList characters) {
        characters.clear();
        for (int at = 0; at < text.length(); ) {
            int packed = 0;
            for (int end = Utf8.next(text, at); at < end; at++) {
                packed = packed << 8 | (text.byteAt(at) & 0xFF);
            }
            characters.add(packed);
        }
    }

    /** Fills the table of distances between prefixes row by row, only as far from its diagonal as can matter. */
    private int withinBand(int band) {
        int columns = right.size();
        if (row.length <= columns) {
            row = new int[columns + 16];
        }
        int[] costs = row;
        for (int column = 0; column <= columns; column++) {
            costs[column] = column;
        }
        for (int line = 1; line <= left.size(); line++) {
            int character = left.get(line - 1);
            int first = Math.max(1, line - band);
            int last = Math.min(columns, line + band);
            heartbeat.spend(last - first + 1);
            int diagonal = costs[first - 1];
            int before = first == 1 ? line : band + 1;
            costs[first - 1] = before;
            for (int column = first; column <= last; column++) {
                int above = costs[column];
                int changed = diagonal + (character == right.get(column - 1) ? 0 : 1);
                before = Math.min(changed, Math.min(above, before) + 1);
                costs[column] = before;
                diagonal = above;
            }
        }
        return costs[columns];
    }
}
