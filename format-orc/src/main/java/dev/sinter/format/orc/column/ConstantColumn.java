package dev.sinter.format.orc.column;

import dev.sinter.format.orc.schema.VectorValues;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One value in every slot: that of a partition, or null for what a file lacks. */
final class ConstantColumn implements ColumnReader {
    private static final int SLOT_SIZE = 2 * Long.BYTES;

    private final Vector vector;
    private final @Nullable Object value;
    /** The fields of a struct, which share its slots. */
    private final Parts fields;

    private int capacity;

    /** The value is in the form that {@link VectorValues} describes. */
    ConstantColumn(DataType type, Need need, @Nullable Object value) {
        List<DataType> partTypes = VectorValues.partTypes(type);
        Parts parts = new Parts(partTypes.size());
        for (int i = 0; i < partTypes.size(); i++) {
            if (!need.part(i).isNothing()) {
                parts.add(i, new ConstantColumn(partTypes.get(i), need.part(i), null));
            }
        }
        this.value = value;
        this.fields = type instanceof StructType ? parts : new Parts(0);
        this.vector = switch (type.kind()) {
            case STRUCT -> new StructVector(parts.vectors());
            case ARRAY, MAP -> new CollectionVector(parts.vectors());
            case STRING, BINARY -> new BytesVector();
            case FLOAT, DOUBLE -> new DoubleVector();
            default -> RowLayout.isWideDecimal(type) ? new WideDecimalVector() : new LongVector();
        };
    }

    @Override
    public Vector vector() {
        return vector;
    }

    @Override
    public long weigh(long slots, long entries, long limit) throws IOException {
        return slots * SLOT_SIZE + fields.weigh(slots, entries, limit);
    }

    @Override
    public void read(int slots, int entries, boolean[] absent) throws IOException {
        if (capacity < slots) {
            capacity = StoredColumn.capacityFor(slots);
            fill();
            fields.read(capacity, 0, vector.nulls());
        }
    }

    private void fill() {
        boolean[] nulls = new boolean[capacity];
        Arrays.fill(nulls, value == null);
        vector.setNulls(value == null, nulls);
        if (vector instanceof LongVector longs) {
            longs.setValues(repeat(value instanceof Long number ? number : 0));
        } else if (vector instanceof DoubleVector doubles) {
            doubles.setValues(new double[capacity]);
            Arrays.fill(doubles.values(), value instanceof Double number ? number : 0);
        } else if (vector instanceof WideDecimalVector decimals) {
            BigInteger unscaled = value instanceof BigInteger number ? number : BigInteger.ZERO;
            decimals.setValues(repeat(unscaled.shiftRight(Long.SIZE).longValue()), repeat(unscaled.longValue()));
        } else if (vector instanceof BytesVector strings) {
            byte[] bytes = value instanceof byte[] text ? text : new byte[0];
            DirectBytesColumn.prepare(strings, capacity, bytes);
            Arrays.fill(strings.lengths(), bytes.length);
        } else if (vector instanceof CollectionVector collections) {
            collections.setRuns(repeat(0), repeat(0));
        }
    }

    private long[] repeat(long number) {
        long[] numbers = new long[capacity];
        Arrays.fill(numbers, number);
        return numbers;
    }

    @Override
    public void skip(long entries) {}

    @Override
    public void seek(int rowGroup) {}
}
