package dev.sinter.engine.runtime;

import dev.sinter.spi.vector.Dictionary;
import dev.sinter.spi.vector.Vector;
import org.jspecify.annotations.Nullable;

/** Numbers the entries of all the dictionaries that one vector has in turn, so that rows can be grouped by them. */
public final class EntryNumbers {
    private @Nullable Dictionary dictionary;
    private long first;

    /** Returns a number that only equal values have, or -1 if the vector has no dictionary. */
    @SuppressWarnings("ReferenceEquality")
    public long of(Vector vector, int position) {
        if (vector.dictionary() != dictionary) {
            moveTo(vector.dictionary());
        }
        return dictionary == null ? -1 : first + vector.ids()[position];
    }

    private void moveTo(@Nullable Dictionary next) {
        first += dictionary == null ? 0 : dictionary.size();
        dictionary = next;
    }
}
