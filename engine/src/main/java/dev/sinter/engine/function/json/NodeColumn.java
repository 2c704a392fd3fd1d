package dev.sinter.engine.function.json;

import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers the {@link Nodes} of one column or part into a vector. Strings stay in the text of the nodes. */
final class NodeColumn {
    private static final int FIRST_CAPACITY = 16;

    private final Nodes nodes;
    private final Vector vector;
    private final int partCount;
    private final boolean isAtomic;

    /** The numbers of the parts that are needed, and their columns. */
    private final int[] needed;

    private final NodeColumn[] parts;

    private boolean[] nulls = {};
    private int size;

    NodeColumn(DataType type, Need need, Nodes nodes) {
        List<DataType> types = Types.isNested(type) ? Types.parts(type) : List.of();
        this.nodes = nodes;
        this.partCount = types.size();
        this.isAtomic = !Types.isNested(type);
        this.needed = IntStream.range(0, partCount)
                .filter(part -> !need.part(part).isNothing())
                .toArray();
        this.parts = new NodeColumn[needed.length];
        @Nullable Vector[] children = new Vector[partCount];
        for (int i = 0; i < needed.length; i++) {
            parts[i] = new NodeColumn(types.get(needed[i]), need.part(needed[i]), nodes);
            children[needed[i]] = parts[i].vector;
        }
        this.vector = Vector.of(type, children);
    }

    Vector vector() {
        return vector;
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
        vector.setNulls(false, nulls);
        for (NodeColumn part : parts) {
            part.clear();
        }
    }

    void add(int node) {
        if (size < nulls.length && node != Nodes.NULL && isAtomic) {
            nulls[size] = false;
            set(node, size++);
        } else {
            addAny(node);
        }
    }

    private void addAny(int node) {
        if (size == nulls.length) {
            vector.grow(Math.max(FIRST_CAPACITY, 2 * size));
            nulls = vector.nulls();
        }
        int at = size++;
        boolean isNull = node == Nodes.NULL;
        nulls[at] = isNull;
        if (isNull) {
            vector.setNulls(true, nulls);
        }
        if (vector instanceof StructVector) {
            for (int i = 0; i < parts.length; i++) {
                parts[i].add(isNull ? Nodes.NULL : nodes.child(node, needed[i]));
            }
        } else if (vector instanceof CollectionVector collections) {
            addElements(node, isNull ? 0 : (int) nodes.word(node) / partCount, collections, at);
        } else if (!isNull) {
            set(node, at);
        }
    }

    private void addElements(int node, int length, CollectionVector collections, int at) {
        collections.offsets()[at] = parts.length == 0 ? 0 : parts[0].size;
        collections.lengths()[at] = length;
        for (int i = 0; i < parts.length; i++) {
            for (int element = 0; element < length; element++) {
                parts[i].add(nodes.child(node, element * partCount + needed[i]));
            }
        }
    }

    private void set(int node, int at) {
        if (vector instanceof LongVector longs) {
            longs.values()[at] = nodes.word(node);
        } else if (vector instanceof DoubleVector doubles) {
            doubles.values()[at] = Double.longBitsToDouble(nodes.word(node));
        } else if (vector instanceof BytesVector strings) {
            byte[] text = nodes.text().bytes();
            // Storing a reference costs a barrier, and the array seldom changes from batch to batch.
            if (strings.arrays()[at] != text) {
                strings.arrays()[at] = text;
            }
            strings.starts()[at] = (int) (nodes.word(node) >>> Integer.SIZE);
            strings.lengths()[at] = (int) nodes.word(node);
        } else {
            WideDecimalVector decimals = (WideDecimalVector) vector;
            decimals.highs()[at] = nodes.word(node);
            decimals.lows()[at] = nodes.word(node + 1);
        }
    }
}
