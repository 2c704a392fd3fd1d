package dev.sinter.format.parquet.column;

import dev.sinter.files.columnar.VectorWidener;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import java.io.IOException;

/** Exact numbers that the table has as doubles or as decimals of more digits, because another of its files does. */
final class WidenedColumn implements ColumnReader {
    private final ColumnReader stored;
    private final VectorWidener widener;

    WidenedColumn(ColumnReader stored, DataType from, DataType to) {
        this.stored = stored;
        this.widener = new VectorWidener(from, to);
    }

    @Override
    public Vector vector() {
        return widener.vector();
    }

    @Override
    public void assemble(int slots) throws IOException {
        stored.assemble(slots);
        Vector source = stored.vector();
        vector().setNulls(source.hasNulls(), source.nulls());
        if (source instanceof WideDecimalVector decimals) {
            widener.widen(decimals, slots);
        } else {
            widener.widen(((LongVector) source).values(), slots);
        }
    }
}
