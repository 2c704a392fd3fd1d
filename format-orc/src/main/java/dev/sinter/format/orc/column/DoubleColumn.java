package dev.sinter.format.orc.column;

import dev.sinter.format.orc.file.Positions;
import dev.sinter.format.orc.file.StreamInput;
import dev.sinter.format.orc.shaded.orc.OrcProto.Stream;
import dev.sinter.spi.vector.DoubleVector;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** Doubles and floats, which are stored as they lie in memory. */
final class DoubleColumn extends StoredColumn {
    private final DoubleVector vector = new DoubleVector();
    private final StreamInput data;
    private final int width;

    DoubleColumn(ColumnStreams streams, int width) {
        super(streams, Double.BYTES);
        this.data = streams.open(Stream.Kind.DATA);
        this.width = width;
    }

    @Override
    public DoubleVector vector() {
        return vector;
    }

    @Override
    void readValues(int slots, int values) throws IOException {
        if (vector.values().length < slots) {
            vector.setValues(new double[capacityFor(slots)]);
        }
        double[] array = vector.values();
        for (int done = 0; done < values; ) {
            data.require(width);
            int count = Math.min(values - done, data.available() / width);
            ByteBuffer bytes = ByteBuffer.wrap(data.bytes(), data.position(), count * width)
                    .order(ByteOrder.LITTLE_ENDIAN);
            if (width == Double.BYTES) {
                bytes.asDoubleBuffer().get(array, done, count);
            } else {
                FloatBuffer floats = bytes.asFloatBuffer();
                for (int i = 0; i < count; i++) {
                    array[done + i] = floats.get(i);
                }
            }
            data.advance(count * width);
            done += count;
        }
        for (int slot = slots - 1, value = values - 1; value < slot; slot--) {
            array[slot] = nulls.flags()[slot] ? 0 : array[value--];
        }
    }

    @Override
    void skipValues(long values) throws IOException {
        data.skip(values * width);
    }

    @Override
    void seekValues(Positions positions, int rowGroup) throws IOException {
        data.seek(positions);
    }
}
