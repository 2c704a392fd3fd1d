package dev.sinter.engine.runtime;

import dev.sinter.spi.vector.Dictionary;
import dev.sinter.spi.vector.Vector;
import org.jspecify.annotations.Nullable;

/** The results of one function for those entries of a vector's dictionary that rows have used so far. */
public final class EntryCache {
    /** A larger dictionary seldom repeats its entries often enough. */
    private static final int MAX_ENTRIES = 1 << 16;

    private static final int MAX_TEXT_BYTES = 1 << 20;

    private static final byte UNKNOWN = 0;
    private static final byte NULL = 1;
    private static final byte VALUE = 2;

    private @Nullable Dictionary dictionary;
    private byte[] states = {};

    /** A result's bits or, for a text, its start in the high half and its length in the low. */
    private long[] words = {};

    private final Slice texts = new Slice().clear();

    /** The entry that was last looked for, or -1 if its result will not be kept. */
    private int entry;

    /** Returns whether the result for the value at a position is known. If not, it should be put here next. */
    @SuppressWarnings("ReferenceEquality")
    public boolean find(Vector vector, int position) {
        if (vector.dictionary() != dictionary) {
            moveTo(vector.dictionary());
        }
        entry = states.length == 0 ? -1 : vector.ids()[position];
        return entry >= 0 && states[entry] != UNKNOWN;
    }

    /** As {@link #find}, for a value that is no entry. */
    public boolean miss() {
        entry = -1;
        return false;
    }

    private void moveTo(@Nullable Dictionary next) {
        int size = next == null || next.size() > MAX_ENTRIES ? 0 : next.size();
        dictionary = next;
        states = new byte[size];
        words = new long[size];
        texts.clear();
    }

    public boolean isNull() {
        return states[entry] == NULL;
    }

    public long word() {
        return words[entry];
    }

    public Slice text(Slice result) {
        return result.set(texts, (int) (words[entry] >>> Integer.SIZE), (int) words[entry]);
    }

    public void putNull() {
        if (entry >= 0) {
            states[entry] = NULL;
        }
    }

    public void put(long word) {
        if (entry >= 0) {
            states[entry] = VALUE;
            words[entry] = word;
        }
    }

    public void put(Slice text) {
        if (entry >= 0 && text.length() <= MAX_TEXT_BYTES - texts.length()) {
            put(Rows.slot(texts.length(), text.length()));
            texts.append(text);
        }
    }
}
