package dev.sinter.format.parquet.column;

import dev.sinter.spi.vector.Vector;
import java.io.IOException;

/** Completes the vector of one column, field or element position, once the leaves have read a batch's entries. */
interface ColumnReader {
    Vector vector();

    /** Fills {@code slots} positions: one for each row, or for each element of the nearest array or map above. */
    void assemble(int slots) throws IOException;

    /** Leaves room to grow, as the number of elements differs from batch to batch. */
    static int capacityFor(int slots) {
        return slots + slots / 8 + 1;
    }
}
