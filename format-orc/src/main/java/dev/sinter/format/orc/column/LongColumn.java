package dev.sinter.format.orc.column;

import dev.sinter.format.orc.decode.LongDecoder;
import dev.sinter.spi.vector.LongVector;

/** Booleans, integers, short decimals, dates, timestamps and intervals. */
final class LongColumn extends DecodedColumn {
    private final LongVector vector = new LongVector();

    LongColumn(ColumnStreams streams, LongDecoder decoder) {
        super(streams, Long.BYTES, decoder);
    }

    @Override
    public LongVector vector() {
        return vector;
    }

    @Override
    void publish(long[] values, int slots) {
        vector.setValues(values);
    }
}
