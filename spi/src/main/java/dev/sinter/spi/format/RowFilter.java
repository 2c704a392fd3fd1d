package dev.sinter.spi.format;

import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import java.util.Set;
import java.util.function.IntConsumer;

/**
 * The engine's test of a batch's rows, which a reader can make before it decodes the columns that are not tested. Only
 * Sinter implements it.
 */
public interface RowFilter {
    /** Returns the indexes of the columns that may be tested. */
    Set<Integer> columns();

    /**
     * Drops from a selection the rows that are not wanted.
     *
     * @param load is given the index of a column before that is read, perhaps more than once. It fills the column's
     *     vector at the selected rows, and may {@linkplain Selection#cutTo cut} the batch short, or drop rows that have
     *     failed before.
     */
    void apply(StructVector columns, Selection rows, IntConsumer load);
}
