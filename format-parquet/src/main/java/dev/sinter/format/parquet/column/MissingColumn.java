package dev.sinter.format.parquet.column;

import dev.sinter.files.schema.ConstantVector;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.DataType;

/** What the table has and the file does not, or has only nulls of. */
final class MissingColumn implements ColumnReader {
    private final ConstantVector nulls;

    MissingColumn(DataType type, Need need) {
        this.nulls = new ConstantVector(type, need, null);
    }

    @Override
    public Vector vector() {
        return nulls.vector();
    }

    @Override
    public void assemble(int slots) {
        nulls.fill(slots);
    }
}
