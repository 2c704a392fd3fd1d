package dev.sinter.engine.execute.scan;

import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.Vector;

/** Loops that narrow a list of positions. All statements share them, so they are compiled by the time that most run. */
final class Selections {
    private Selections() {}

    /** The least is not above the greatest. The test is the sign of two differences, and so no branch. */
    static int between(long[] values, long least, long greatest, int[] positions, int count) {
        // A range of more than half of all longs is tested as what lies outside it.
        int flip = greatest - least < 0 ? 0 : 1;
        long first = flip == 1 ? least : greatest + 1;
        long span = (flip == 1 ? greatest : least - 1) - first;
        int kept = 0;
        if (count > 0 && positions[count - 1] == count - 1) {
            for (int position = 0; position < count; position++) {
                positions[kept] = position;
                kept += isOutside(values[position] - first, span) ^ flip;
            }
            return kept;
        }
        for (int i = 0; i < count; i++) {
            int position = positions[i];
            positions[kept] = position;
            kept += isOutside(values[position] - first, span) ^ flip;
        }
        return kept;
    }

    private static int isOutside(long offset, long span) {
        return (int) ((offset | (span - offset)) >>> 63);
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
