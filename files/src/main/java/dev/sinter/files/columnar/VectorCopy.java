package dev.sinter.files.columnar;

import dev.sinter.files.schema.NestedTypes;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.NestedVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies a run of a vector's slots. What those point at, such as the elements of arrays, is shared. */
final class VectorCopy {
    private VectorCopy() {}

    static Vector of(Vector source, DataType type, Need need, int from, int to) {
        List<DataType> types = NestedTypes.partTypes(type);
        @Nullable Vector[] parts = new Vector[types.size()];
        for (int i = 0; i < parts.length; i++) {
            if (!need.part(i).isNothing()) {
                Vector part = ((NestedVector) source).child(i);
                parts[i] = source instanceof StructVector ? of(part, types.get(i), need.part(i), from, to) : part;
            }
        }
        Vector copy = Vector.of(type, parts);
        if (source.hasNulls()) {
            copy.setNulls(true, Arrays.copyOfRange(source.nulls(), from, to));
        }
        if (source.dictionary() != null) {
            copy.setDictionary(source.dictionary(), Arrays.copyOfRange(source.ids(), from, to));
        }
        copyValues(source, copy, from, to);
        return copy;
    }

    private static void copyValues(Vector source, Vector copy, int from, int to) {
        if (source instanceof LongVector longs) {
            ((LongVector) copy).setValues(Arrays.copyOfRange(longs.values(), from, to));
        } else if (source instanceof DoubleVector doubles) {
            ((DoubleVector) copy).setValues(Arrays.copyOfRange(doubles.values(), from, to));
        } else if (source instanceof WideDecimalVector decimals) {
            ((WideDecimalVector) copy)
                    .setValues(
                            Arrays.copyOfRange(decimals.highs(), from, to),
                            Arrays.copyOfRange(decimals.lows(), from, to));
        } else if (source instanceof BytesVector strings) {
            ((BytesVector) copy)
                    .setValues(
                            Arrays.copyOfRange(strings.arrays(), from, to),
                            Arrays.copyOfRange(strings.starts(), from, to),
                            Arrays.copyOfRange(strings.lengths(), from, to));
        } else if (source instanceof CollectionVector collections) {
            ((CollectionVector) copy)
                    .setRuns(
                            Arrays.copyOfRange(collections.offsets(), from, to),
                            Arrays.copyOfRange(collections.lengths(), from, to));
        }
    }
}
