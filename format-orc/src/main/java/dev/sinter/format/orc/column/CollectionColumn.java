package dev.sinter.format.orc.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.orc.decode.Lookahead;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.spi.vector.CollectionVector;
import java.io.IOException;

/** Arrays and maps. With no part needed, only the lengths are read. */
final class CollectionColumn extends StoredColumn {
    private final CollectionVector vector;
    private final Lookahead lengths;
    private final Parts parts;

    CollectionColumn(ColumnStreams streams, Parts parts) throws DamageException {
        super(streams, 3 * Long.BYTES);
        this.vector = new CollectionVector(parts.vectors());
        this.lengths = streams.lengths();
        this.parts = parts;
    }

    @Override
    public CollectionVector vector() {
        return vector;
    }

    @Override
    long estimateValueBytes(int slots, int values, long limit) throws IOException {
        long elements = lengths.peekSum(values);
        return parts.estimateBytes(elements, elements, limit);
    }

    @Override
    void readValues(int slots, int values) throws IOException {
        vector.setRuns(withRoom(vector.offsets(), slots), withRoom(vector.lengths(), slots));
        long[] offsets = vector.offsets();
        long[] sizes = vector.lengths();
        long[] stored = lengths.peek(values);
        System.arraycopy(stored, lengths.position(), sizes, 0, values);
        lengths.advance(values);
        nulls.spread(sizes, slots);
        long elements = 0;
        for (int i = 0; i < slots; i++) {
            offsets[i] = elements;
            elements += sizes[i];
        }
        if (!parts.isEmpty()) {
            parts.read(Math.toIntExact(elements), (int) elements, nulls.flags());
        }
    }

    @Override
    void skipValues(long values) throws IOException {
        parts.skip(lengths.skipSum(values));
    }

    @Override
    void seekValues(Positions positions, int rowGroup) throws IOException {
        lengths.seek(positions);
        parts.seek(rowGroup);
    }
}
