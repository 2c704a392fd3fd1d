package dev.sinter.engine.execute.join;

import dev.sinter.engine.runtime.Hashing;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.spi.memory.RowLayout;

/**
 * The key of a join in the rows of one side, of which it is the first field.
 *
 * @param slot where that field's slot is in a row
 */
public record KeyField(Kind kind, int slot) {
    /** How keys find their partners. */
    public enum Kind {
        /** Bigints that are equal. */
        NUMBER,
        /** Binaries that are equal. */
        BYTES,
        /** Rows of two bigints, the least and the greatest of intervals that overlap. */
        INTERVAL
    }

    public static KeyField of(Kind kind, int fields) {
        return new KeyField(kind, RowLayout.slotOffset(fields, 0));
    }

    boolean isNull(byte[] page, int row) {
        return Rows.isNull(page, row, 0);
    }

    long number(byte[] page, int row) {
        return Rows.longAt(page, row + slot);
    }

    long least(byte[] page, int row) {
        return Rows.longAt(page, start(page, row) + RowLayout.slotOffset(2, 0));
    }

    long greatest(byte[] page, int row) {
        return Rows.longAt(page, start(page, row) + RowLayout.slotOffset(2, 1));
    }

    private int start(byte[] page, int row) {
        return row + Rows.intAt(page, row + slot + Integer.BYTES);
    }

    private int length(byte[] page, int row) {
        return Rows.intAt(page, row + slot);
    }

    /** Returns a hash that partners share. A binary is padded with zeros, so it is taken in whole words. */
    int hash(byte[] page, int row) {
        if (kind != Kind.BYTES) {
            return kind == Kind.NUMBER ? Hashing.finish(Hashing.combine(0, number(page, row))) : 0;
        }
        long hash = length(page, row);
        for (int at = start(page, row), end = at + (int) hash; at < end; at += Long.BYTES) {
            hash = Hashing.combine(hash, Rows.longAt(page, at));
        }
        return Hashing.finish(hash);
    }

    /** Returns whether a row's key fits that of a row of either side. */
    boolean matches(byte[] page, int row, KeyField other, byte[] otherPage, int otherRow) {
        if (kind == Kind.NUMBER) {
            return number(page, row) == other.number(otherPage, otherRow);
        }
        if (kind == Kind.INTERVAL) {
            return least(page, row) <= other.greatest(otherPage, otherRow)
                    && greatest(page, row) >= other.least(otherPage, otherRow);
        }
        int length = length(page, row);
        int start = start(page, row);
        int otherStart = other.start(otherPage, otherRow);
        boolean same = length == other.length(otherPage, otherRow);
        for (int at = 0; same && at < length; at += Long.BYTES) {
            same = Rows.longAt(page, start + at) == Rows.longAt(otherPage, otherStart + at);
        }
        return same;
    }
}
