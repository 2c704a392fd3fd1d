package dev.sinter.format.orc.column;

import dev.sinter.format.orc.decode.DecimalDecoder;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.spi.vector.WideDecimalVector;
import java.io.IOException;

/** Decimals of more than 18 digits. */
final class WideDecimalColumn extends StoredColumn {
    private final WideDecimalVector vector = new WideDecimalVector();
    private final DecimalDecoder decoder;

    WideDecimalColumn(ColumnStreams streams, DecimalDecoder decoder) {
        super(streams, 3 * Long.BYTES);
        this.decoder = decoder;
    }

    @Override
    public WideDecimalVector vector() {
        return vector;
    }

    @Override
    void readValues(int slots, int values) throws IOException {
        vector.setValues(withRoom(vector.highs(), slots), withRoom(vector.lows(), slots));
        decoder.read(vector.highs(), vector.lows(), values);
        nulls.spread(vector.highs(), slots);
        nulls.spread(vector.lows(), slots);
    }

    @Override
    void skipValues(long values) throws IOException {
        decoder.skip(values);
    }

    @Override
    void seekValues(Positions positions, int rowGroup) throws IOException {
        decoder.seek(positions);
    }
}
