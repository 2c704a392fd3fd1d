package dev.sinter.engine.runtime;

import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;

/** The distinct rows of a subquery, as normalized row bytes. One thread at a time fills it; then any may search it. */
public final class KeySet {
    private static final int COMPARISONS_BETWEEN_CHECKS = 1 << 14;

    private final boolean[] variable;
    private final KeyIndex complete;
    private final KeyIndex withNulls;
    private final Runnable check;

    /**
     * Creates an empty set of rows of these types.
     *
     * @param check throws if a long search should stop
     */
    public KeySet(List<DataType> types, LongConsumer reserve, Runnable check) {
        this.variable = new boolean[types.size()];
        for (int i = 0; i < variable.length; i++) {
            variable[i] = RowLayout.isVariable(types.get(i));
        }
        this.complete = new KeyIndex(reserve);
        this.withNulls = new KeyIndex(reserve);
        this.check = check;
    }

    public void add(Slice row) {
        (hasNull(row) ? withNulls : complete).add(row);
    }

    /** Returns whether some row is sure to equal this one, which no row with a null is. */
    public boolean contains(Slice row) {
        return complete.find(row) >= 0;
    }

    /**
     * Returns whether some row equals this one wherever neither is null.
     *
     * @param holder a slice to look through
     */
    public boolean mayContain(Slice row, Slice holder) {
        return (hasNull(row) ? anyAgrees(complete, row, holder) : contains(row)) || anyAgrees(withNulls, row, holder);
    }

    private boolean hasNull(Slice row) {
        for (int at = 0; at < RowLayout.slotOffset(variable.length, 0); at += RowLayout.WORD) {
            if (row.longAt(at) != 0) {
                return true;
            }
        }
        return false;
    }

    private boolean anyAgrees(KeyIndex rows, Slice row, Slice holder) {
        for (int number = 0; number < rows.size(); number++) {
            if (agree(rows.key(number, holder), row)) {
                return true;
            }
            if ((number + 1) % COMPARISONS_BETWEEN_CHECKS == 0) {
                check.run();
            }
        }
        return false;
    }

    private boolean agree(Slice first, Slice second) {
        for (int field = 0; field < variable.length; field++) {
            if (!Rows.isNull(first, 0, field) && !Rows.isNull(second, 0, field) && !sameField(first, second, field)) {
                return false;
            }
        }
        return true;
    }

    private boolean sameField(Slice first, Slice second, int field) {
        int at = RowLayout.slotOffset(variable.length, field);
        if (!variable[field]) {
            return first.longAt(at) == second.longAt(at);
        }
        int firstStart = first.offset() + first.intAt(at + Integer.BYTES);
        int secondStart = second.offset() + second.intAt(at + Integer.BYTES);
        return Arrays.equals(
                first.bytes(),
                firstStart,
                firstStart + first.intAt(at),
                second.bytes(),
                secondStart,
                secondStart + second.intAt(at));
    }
}
