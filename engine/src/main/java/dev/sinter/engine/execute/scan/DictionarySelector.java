package dev.sinter.engine.execute.scan;

import dev.sinter.spi.vector.Dictionary;
import dev.sinter.spi.vector.StructVector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Has a selector of one column test each entry of its dictionary once, when a row first uses it. */
public final class DictionarySelector implements Selector {
    private static final byte UNKNOWN = -1;

    private final int column;
    private final Selector inner;
    private final int[] one = new int[1];
    private @Nullable Dictionary dictionary;

    /** For each entry, and then for null: 1 if it passes, and 0 if not. */
    private byte[] verdicts = {};

    public DictionarySelector(int column, Selector inner) {
        this.column = column;
        this.inner = inner;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public int select(StructVector columns, int[] positions, int count) {
        Dictionary present = columns.child(column).dictionary();
        if (present == null) {
            return inner.select(columns, positions, count);
        }
        if (present != dictionary) {
            dictionary = present;
            verdicts = new byte[present.size() + 1];
            Arrays.fill(verdicts, UNKNOWN);
        }
        int[] ids = columns.child(column).ids();
        if (anyUnknown(ids, positions, count)) {
            testUnknown(columns, ids, positions, count);
        }
        return keep(ids, positions, count);
    }

    private boolean anyUnknown(int[] ids, int[] positions, int count) {
        int signs = 0;
        for (int i = 0; i < count; i++) {
            signs |= verdicts[ids[positions[i]]];
        }
        return signs < 0;
    }

    private void testUnknown(StructVector columns, int[] ids, int[] positions, int count) {
        for (int i = 0; i < count; i++) {
            if (verdicts[ids[positions[i]]] == UNKNOWN) {
                one[0] = positions[i];
                verdicts[ids[positions[i]]] = (byte) inner.select(columns, one, 1);
            }
        }
    }

    private int keep(int[] ids, int[] positions, int count) {
        byte[] known = verdicts;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int position = positions[i];
            positions[kept] = position;
            kept += known[ids[position]];
        }
        return kept;
    }
}
