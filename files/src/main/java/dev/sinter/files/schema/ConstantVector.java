package dev.sinter.files.schema;

import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.Dictionary;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One value in every slot: that of a partition, or null for what a file lacks. */
public final class ConstantVector {
    private final Vector vector;
    private final @Nullable Object value;
    /** The fields of a struct, which share its slots. */
    private final List<ConstantVector> fields = new ArrayList<>();

    private final Dictionary oneEntry = new Dictionary(1);
    private int capacity;

    /** The value is in the form that {@link VectorValues} describes. That of a struct is the list of its fields. */
    public ConstantVector(DataType type, Need need, @Nullable Object value) {
        List<DataType> partTypes = NestedTypes.partTypes(type);
        @Nullable Vector[] parts = new Vector[partTypes.size()];
        for (int i = 0; i < parts.length; i++) {
            if (!need.part(i).isNothing()) {
                ConstantVector part = new ConstantVector(
                        partTypes.get(i), need.part(i), value instanceof List<?> values ? values.get(i) : null);
                parts[i] = part.vector;
                if (type instanceof StructType) {
                    fields.add(part);
                }
            }
        }
        this.value = value;
        this.vector = Vector.of(type, parts);
    }

    public Vector vector() {
        return vector;
    }

    /** Returns roughly how many bytes each slot takes. */
    public long slotBytes() {
        long bytes = 2 * Long.BYTES;
        for (ConstantVector field : fields) {
            bytes += field.slotBytes();
        }
        return bytes;
    }

    /** Sees to it that the vector has at least so many slots. */
    public void fill(int slots) {
        if (capacity >= slots) {
            return;
        }
        capacity = slots + slots / 4;
        fields.forEach(field -> field.fill(slots));
        boolean[] nulls = new boolean[capacity];
        Arrays.fill(nulls, value == null);
        vector.setNulls(value == null, nulls);
        vector.setDictionary(value == null ? null : oneEntry, new int[value == null ? 0 : capacity]);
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
            strings.setValues(new byte[capacity][], new int[capacity], new int[capacity]);
            Arrays.fill(strings.arrays(), bytes);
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
}
