package dev.sinter.format.orc.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.orc.decode.Lookahead;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.format.orc.file.StreamInput;
import dev.sinter.format.orc.shaded.orc.OrcProto.Stream;
import dev.sinter.spi.vector.BytesVector;
import java.io.IOException;
import java.util.Arrays;

/** Strings and binaries that lie one after another. The vector points into the stream's own buffer. */
final class DirectBytesColumn extends StoredColumn {
    private final BytesVector vector = new BytesVector();
    private final StreamInput data;
    private final Lookahead lengths;

    DirectBytesColumn(ColumnStreams streams) throws DamageException {
        super(streams, 3 * Long.BYTES);
        this.data = streams.open(Stream.Kind.DATA);
        this.lengths = streams.lengths();
    }

    /** Gives a vector room for {@code slots} values that all lie in one array. */
    static void prepare(BytesVector vector, int slots, byte[] bytes) {
        if (vector.starts().length < slots) {
            int capacity = capacityFor(slots);
            vector.setValues(new byte[capacity][], new int[capacity], new int[capacity]);
        }
        byte[][] arrays = vector.arrays();
        if (arrays.length > 0 && arrays[0] != bytes) {
            Arrays.fill(arrays, bytes);
        }
    }

    @Override
    public BytesVector vector() {
        return vector;
    }

    @Override
    long estimateValueBytes(int slots, int values, long limit) throws IOException {
        return lengths.peekSum(values);
    }

    @Override
    void readValues(int slots, int values) throws IOException {
        int total = Math.toIntExact(lengths.peekSum(values));
        data.require(total);
        prepare(vector, slots, data.bytes());
        int[] starts = vector.starts();
        int[] sizes = vector.lengths();
        long[] stored = lengths.peek(values);
        int next = lengths.position();
        int start = data.position();
        boolean dense = values == slots;
        for (int i = 0; i < slots; i++) {
            int size = dense || !nulls.flags()[i] ? (int) stored[next++] : 0;
            starts[i] = start;
            sizes[i] = size;
            start += size;
        }
        lengths.advance(values);
        data.advance(total);
    }

    @Override
    void skipValues(long values) throws IOException {
        data.skip(lengths.skipSum(values));
    }

    @Override
    void seekValues(Positions positions, int rowGroup) throws IOException {
        data.seek(positions);
        lengths.seek(positions);
    }
}
