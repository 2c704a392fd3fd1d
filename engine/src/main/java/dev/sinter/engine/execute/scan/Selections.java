package dev.sinter.engine.execute.scan;

import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.Vector;

/** Loops that narrow a list of positions. All statements share them, so they are compiled by the time that most run. */
final class Selections {
    private Selections() {}

    /** The least is not above the greatest. The test is the borrow of a subtraction, and so no branch. */
    static int between(long[] values, long least, long greatest, int[] positions, int count) {
        long span = greatest - least;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int position = positions[i];
            long offset = values[position] - least;
            positions[kept] = position;
            kept += 1 - (int) (((~span & offset) | (~(span ^ offset) & (span - offset))) >>> 63);
        }
        return kept;
    }

    static int betweenOrNull(LongVector vector, long least, long greatest, int[] positions, int count) {
        long[] values = vector.values();
        boolean[] nulls = vector.nulls();
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int position = positions[i];
            if (nulls[position] || (values[position] >= least && values[position] <= greatest)) {
                positions[kept++] = position;
            }
        }
        return kept;
    }

    static int notNull(Vector vector, int[] positions, int count) {
        if (!vector.hasNulls()) {
            return count;
        }
        boolean[] nulls = vector.nulls();
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int position = positions[i];
            positions[kept] = position;
            kept += nulls[position] ? 0 : 1;
        }
        return kept;
    }
}
