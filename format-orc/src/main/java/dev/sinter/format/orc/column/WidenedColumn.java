package dev.sinter.format.orc.column;

import dev.sinter.files.schema.Widening;
import dev.sinter.format.orc.decode.DecimalDecoder;
import dev.sinter.format.orc.decode.LongDecoder;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;

/** Integers that the table has as doubles or as wide decimals, because another of its files does. */
final class WidenedColumn extends DecodedColumn {
    private final Vector vector;
    private final int addedScale;

    WidenedColumn(ColumnStreams streams, LongDecoder decoder, DataType type) {
        super(streams, 2 * Long.BYTES, decoder);
        this.vector = Widening.isFloating(type) ? new DoubleVector() : new WideDecimalVector();
        this.addedScale = Widening.scale(type) - Widening.scale(streams.column().type());
    }

    @Override
    public Vector vector() {
        return vector;
    }

    @Override
    void publish(long[] values, int slots) {
        if (vector instanceof DoubleVector doubles) {
            if (doubles.values().length < slots) {
                doubles.setValues(new double[values.length]);
            }
            for (int i = 0; i < slots; i++) {
                doubles.values()[i] = (double) values[i];
            }
        } else if (vector instanceof WideDecimalVector decimals) {
            long[] highs = withRoom(decimals.highs(), slots);
            for (int i = 0; i < slots; i++) {
                highs[i] = values[i] >> 63;
                DecimalDecoder.scaleUp(highs, values, i, addedScale);
            }
            decimals.setValues(highs, values);
        }
    }
}
