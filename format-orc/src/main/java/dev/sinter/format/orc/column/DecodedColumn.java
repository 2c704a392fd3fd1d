package dev.sinter.format.orc.column;

import dev.sinter.format.orc.decode.LongDecoder;
import dev.sinter.format.orc.decode.Picks;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.spi.vector.Selection;
import java.io.IOException;

/** A column whose values come from one {@link LongDecoder}. */
abstract class DecodedColumn extends StoredColumn {
    private final LongDecoder decoder;
    private final Picks picks = new Picks();
    private long[] decoded = {};
    private int[] positions = {};

    DecodedColumn(ColumnStreams streams, int slotSize, LongDecoder decoder) {
        super(streams, slotSize);
        this.decoder = decoder;
    }

    /** Points the vector at a batch of which only the slots at so many positions have their values. */
    void publish(long[] values, int slots, int[] filled, int count) throws IOException {
        publish(values, slots);
    }

    /** Points the vector at a batch. The array has a value for each slot, 0 for a null, and may be kept. */
    abstract void publish(long[] values, int slots) throws IOException;

    @Override
    final void readValues(int slots, int values) throws IOException {
        decoded = withRoom(decoded, slots);
        decoder.read(decoded, values);
        nulls.spread(decoded, slots);
        publish(decoded, slots);
    }

    @Override
    final void pickValues(int slots, int values, Selection selection) throws IOException {
        if (selection.size() > slots / 2) {
            readValues(slots, values);
            return;
        }
        decoded = withRoom(decoded, slots);
        if (positions.length < slots) {
            positions = new int[decoded.length];
        }
        nulls.pick(selection, picks, positions);
        decoder.read(decoded, values, picks);
        for (int i = picks.size() - 1; i >= 0; i--) {
            decoded[positions[i]] = decoded[i];
        }
        publish(decoded, slots, positions, picks.size());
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
