package dev.sinter.format.orc.column;

import dev.sinter.files.schema.ConstantVector;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.DataType;

/** Null in every slot, for what a file lacks. */
final class ConstantColumn implements ColumnReader {
    private final ConstantVector nulls;
    private final long slotBytes;

    ConstantColumn(DataType type, Need need) {
        this.nulls = new ConstantVector(type, need, null);
        this.slotBytes = nulls.slotBytes();
    }

    @Override
    public Vector vector() {
        return nulls.vector();
    }

    @Override
    public long weigh(long slots, long entries, long limit) {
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
