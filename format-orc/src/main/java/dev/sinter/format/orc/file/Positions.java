package dev.sinter.format.orc.file;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.orc.shaded.orc.OrcProto.RowIndexEntry;
import org.jspecify.annotations.Nullable;

/** Where a row group starts in each stream of a column. The decoders take their numbers in the format's order. */
public final class Positions {
    private final @Nullable RowIndexEntry entry;
    private int taken;

    /** With no entry, every stream is at its start, which is right for a column that has no bytes. */
    Positions(@Nullable RowIndexEntry entry) {
        this.entry = entry;
    }

    public long next() throws DamageException {
        if (entry == null) {
            return 0;
        }
        if (taken == entry.getPositionsCount()) {
            throw new DamageException("its row index lacks a position");
        }
        return entry.getPositions(taken++);
    }
}
