package dev.sinter.format.orc.column;

import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.Vector;
import java.io.IOException;

/**
 * Fills the vector of one column, field or element position from one stripe.
 *
 * <p>A batch has a <i>slot</i> for every position, but the file has an <i>entry</i> only where the enclosing struct is
 * not null, and a <i>value</i> only for an entry that is not null itself.
 */
public interface ColumnReader {
    boolean[] NONE_ABSENT = {};

    Vector vector();

    /**
     * Returns roughly how many bytes {@link #read} would fill, and consumes nothing. Once the sum passes {@code limit},
     * it may be any number above that.
     */
    long estimateBytes(long slots, long entries, long limit) throws IOException;

    /** Reads a batch. {@code absent} flags the slots that have no entry, and means nothing if all have one. */
    void read(int slots, int entries, boolean[] absent) throws IOException;

    /** Reads a batch in which every slot has an entry, and of which only some positions need be filled. */
    default void readSelected(int slots, Selection selection) throws IOException {
        read(slots, slots, NONE_ABSENT);
    }

    void skip(long entries) throws IOException;

    /** Moves to the start of a row group. */
    void seek(int rowGroup) throws IOException;
}
