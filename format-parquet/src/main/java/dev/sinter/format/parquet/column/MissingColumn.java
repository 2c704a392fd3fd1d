package dev.sinter.format.parquet.column;

import dev.sinter.files.columnar.Projection;
import dev.sinter.files.schema.ConstantVector;
import dev.sinter.spi.vector.Vector;

/** What the table has and the file does not, or has only nulls of. */
final class MissingColumn implements ColumnReader {
    private final ConstantVector nulls;

    MissingColumn(Projection wanted) {
        this.nulls = new ConstantVector(wanted.type(), wanted.need(), null);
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
