package dev.sinter.format.orc.decode;

import dev.sinter.format.orc.file.Positions;
import java.io.IOException;

/** A sequence of values that are held as longs. It has none for a null. */
public interface LongDecoder {
    /** With this many spare slots after the values, an array is filled without a copy. */
    int SPARE_SLOTS = 528;

    /** Puts the next values at the start of an array, and may overwrite what follows them. */
    void read(long[] values, int count) throws IOException;

    /** As {@link #read}, but only the values that are picked go to the array, side by side. */
    default void read(long[] values, int count, Picks picks) throws IOException {
        read(values, count);
        int[] indexes = picks.indexes();
        for (int i = 0; i < picks.size(); i++) {
            values[i] = values[indexes[i]];
        }
    }

    void skip(long count) throws IOException;

    /** Moves to the start of a row group. */
    void seek(Positions positions) throws IOException;
}
