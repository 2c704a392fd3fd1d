package dev.sinter.format.orc.column;

import dev.sinter.format.orc.decode.LongDecoder;
import dev.sinter.format.orc.file.Positions;
import java.io.IOException;

/** A column whose values come from one {@link LongDecoder}. */
abstract class DecodedColumn extends StoredColumn {
    private final LongDecoder decoder;
    private long[] decoded = {};

    DecodedColumn(ColumnStreams streams, int slotSize, LongDecoder decoder) {
        super(streams, slotSize);
        this.decoder = decoder;
    }

    /** Points the vector at a batch. The array has a value for each slot, 0 for a null, and may be kept. */
    abstract void publish(long[] values, int slots) throws IOException;

    @Override
    final void readValues(int slots, int values, boolean[] nulls) throws IOException {
        decoded = withRoom(decoded, slots);
        decoder.read(decoded, values);
        spread(decoded, slots, values, nulls);
        publish(decoded, slots);
    }

    @Override
    final void skipValues(long values) throws IOException {
        decoder.skip(values);
    }

    @Override
    final void seekValues(Positions positions, int rowGroup) throws IOException {
        decoder.seek(positions);
    }
}
