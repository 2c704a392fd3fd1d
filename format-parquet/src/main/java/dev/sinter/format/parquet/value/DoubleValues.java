package dev.sinter.format.parquet.value;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;
import dev.sinter.format.parquet.decode.ByteInput;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.spi.vector.DoubleVector;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Doubles and floats. */
final class DoubleValues extends Values {
    private final DoubleVector vector = new DoubleVector();
    private ByteInput input = ByteInput.allocate(0);

    DoubleValues(FileColumn.Leaf leaf) {
        super(leaf);
    }

    @Override
    public DoubleVector vector() {
        return vector;
    }

    @Override
    public void allocate(int capacity) {
        vector.setValues(new double[capacity]);
    }

    @Override
    public void start(Encoding encoding, ByteInput input) throws DamageException {
        if (encoding != Encoding.PLAIN) {
            throw unfit(encoding);
        }
        this.input = input;
    }

    @Override
    public void decode(int offset, int count) throws DamageException {
        byte[] bytes = input.bytes();
        int start = input.take((long) count * leaf.width());
        double[] values = vector.values();
        if (leaf.width() == Double.BYTES) {
            ByteBuffer.wrap(bytes, start, count * Double.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asDoubleBuffer()
                    .get(values, offset, count);
        } else {
            for (int i = 0; i < count; i++) {
                values[offset + i] = Float.intBitsToFloat(Words.getInt(bytes, start + i * Float.BYTES));
            }
        }
    }

    @Override
    public void skip(int count) throws DamageException {
        input.take((long) count * leaf.width());
    }

    @Override
    public void expand(Values dictionary, int[] ids, int offset, int count) {
        double[] entries = ((DoubleValues) dictionary).vector.values();
        double[] values = vector.values();
        for (int i = offset; i < offset + count; i++) {
            values[i] = entries[ids[i]];
        }
    }

    @Override
    public void spread(int[] sources, int slots, int count) {
        double[] values = vector.values();
        for (int slot = slots - 1; slot >= 0; slot--) {
            values[slot] = values[sources[slot]];
        }
    }

    @Override
    public Object get(int position) {
        return vector.values()[position];
    }
}
