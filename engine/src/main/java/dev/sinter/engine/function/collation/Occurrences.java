package dev.sinter.engine.function.collation;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.spi.collation.Collator;
import org.jspecify.annotations.Nullable;

/** Where a string occurs in a text under a collation. Indexes count {@code char}s. An empty string occurs nowhere. */
final class Occurrences {
    final String text;
    private final Collator.@Nullable Search search;
    private final Cancellation cancellation;

    /** The bounds of the latest occurrence. */
    int start;

    int end;

    Occurrences(String text, String wanted, Collation collation, Cancellation cancellation) {
        this.text = text;
        this.search =
                text.isEmpty() || wanted.isEmpty() ? null : collation.collator().search(text, wanted);
        this.cancellation = cancellation;
    }

    /** Moves to the first occurrence at or after an index, and returns whether there is one. */
    boolean find(int from) {
        cancellation.check();
        int found = search == null || from >= text.length() ? -1 : search.next(from);
        if (search == null || found < 0) {
            return false;
        }
        start = found;
        end = search.end();
        return true;
    }

    /** Returns the start and the end of each occurrence from an index on, in turn. */
    IntList all(int from, boolean overlapping) {
        IntList bounds = new IntList();
        for (int at = from; find(at); at = overlapping || end == start ? text.offsetByCodePoints(start, 1) : end) {
            bounds.add(start);
            bounds.add(end);
        }
        return bounds;
    }
}
