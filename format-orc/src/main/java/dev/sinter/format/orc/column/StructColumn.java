package dev.sinter.format.orc.column;

import dev.sinter.format.orc.file.Positions;
import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import java.io.IOException;

/** Structs. A field has an entry for each struct that is not null. */
final class StructColumn extends StoredColumn {
    private final StructVector vector;
    private final Parts fields;

    StructColumn(ColumnStreams streams, Parts fields) {
        super(streams, 1);
        this.vector = new StructVector(fields.vectors());
        this.fields = fields;
    }

    @Override
    public StructVector vector() {
        return vector;
    }

    @Override
    long estimateValueBytes(int slots, int values, long limit) throws IOException {
        return fields.estimateBytes(slots, values, limit);
    }

    @Override
    void readValues(int slots, int values) throws IOException {
        fields.read(slots, values, nulls.flags());
    }

    @Override
    void pickValues(int slots, int values, Selection selection) throws IOException {
        if (values == slots) {
            fields.readSelected(slots, selection);
        } else {
            readValues(slots, values);
        }
    }

    @Override
    void skipValues(long values) throws IOException {
        fields.skip(values);
    }

    @Override
    void seekValues(Positions positions, int rowGroup) throws IOException {
        fields.seek(rowGroup);
    }
}
