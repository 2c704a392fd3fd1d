package dev.sinter.format.orc.column;

import dev.sinter.files.columnar.Projection;
import dev.sinter.files.schema.ConstantVector;
import dev.sinter.spi.vector.Vector;

/** Null in every slot, for what a file lacks. */
final class MissingColumn implements ColumnReader {
    private final ConstantVector nulls;
    private final long slotBytes;

    MissingColumn(Projection wanted) {
        this.nulls = new ConstantVector(wanted.type(), wanted.need(), null);
        this.slotBytes = nulls.slotBytes();
    }

    @Override
    public Vector vector() {
        return nulls.vector();
    }

    @Override
    public long estimateBytes(long slots, long entries, long limit) {
        return slots * slotBytes;
    }

    @Override
    public void read(int slots, int entries, boolean[] absent) {
        nulls.fill(slots);
    }

    @Override
    public void skip(long entries) {}

    @Override
    public void seek(int rowGroup) {}
}
