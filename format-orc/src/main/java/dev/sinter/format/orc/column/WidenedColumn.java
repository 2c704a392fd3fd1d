package dev.sinter.format.orc.column;

import dev.sinter.files.columnar.VectorWidener;
import dev.sinter.format.orc.decode.LongDecoder;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.DataType;

/** Exact numbers that the table has as doubles or as decimals of more digits, because another of its files does. */
final class WidenedColumn extends DecodedColumn {
    private final VectorWidener widener;

    WidenedColumn(ColumnStreams streams, LongDecoder decoder, DataType type) {
        super(streams, 3 * Long.BYTES, decoder);
        this.widener = new VectorWidener(streams.column().type(), type);
    }

    @Override
    public Vector vector() {
        return widener.vector();
    }

    @Override
    void publish(long[] values, int slots) {
        widener.widen(values, slots);
    }
}
