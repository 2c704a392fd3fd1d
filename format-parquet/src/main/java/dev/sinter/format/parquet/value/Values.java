package dev.sinter.format.parquet.value;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.MemoryLimit;
import dev.sinter.format.parquet.decode.ByteInput;
import dev.sinter.format.parquet.decode.BytesDecoder;
import dev.sinter.format.parquet.decode.DeltaDecoder;
import dev.sinter.format.parquet.decode.LongDecoder;
import dev.sinter.format.parquet.decode.PrefixedBytes;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.spi.vector.Vector;
import java.io.IOException;

/**
 * Fills the vector of a leaf. Values are first placed side by side, and then {@link #spread} out if there are nulls. A
 * dictionary is another instance, so its entries are converted once.
 */
public abstract sealed class Values permits LongValues, DoubleValues, BytesValues, WideDecimalValues {
    final FileColumn.Leaf leaf;

    Values(FileColumn.Leaf leaf) {
        this.leaf = leaf;
    }

    /** Returns values of the leaf's own type, with room for none yet. */
    public static Values of(FileColumn.Leaf leaf) {
        return switch (leaf.type().kind()) {
            case FLOAT, DOUBLE -> new DoubleValues(leaf);
            case STRING, BINARY -> new BytesValues(leaf);
            default -> RowLayout.isWideDecimal(leaf.type()) ? new WideDecimalValues(leaf) : new LongValues(leaf);
        };
    }

    /** Decodes PLAIN values into arrays of exactly their number, so that the JVM checks every id against it. */
    public static Values ofPlain(FileColumn.Leaf leaf, ByteInput input, int count) throws IOException {
        Values values = of(leaf);
        values.allocate(count);
        values.start(Encoding.PLAIN, input);
        if (count > 0) {
            values.decode(0, count);
        }
        return values;
    }

    public abstract Vector vector();

    /** Forgets all values, and makes room for exactly this many. */
    public abstract void allocate(int capacity);

    /** Moves to the values of a page that has no dictionary ids. */
    public abstract void start(Encoding encoding, ByteInput input) throws DamageException;

    /** Decodes the page's next values, of which there is at least one. */
    public abstract void decode(int offset, int count) throws DamageException;

    public abstract void skip(int count) throws DamageException;

    /** Fills positions with the entries of a dictionary that {@code ids} has at those positions. */
    public abstract void expand(Values dictionary, int[] ids, int offset, int count);

    /** Gives each slot the value at the position that {@code sources} names, which is never after the slot. */
    public abstract void spread(int[] sources, int slots, int values);

    /** Returns one value, in the form that conditions compare. */
    public abstract Object get(int position);

    final BytesDecoder bytesDecoder(Encoding encoding, ByteInput input) throws DamageException {
        return switch (encoding) {
            case PLAIN -> leaf.width() == 0 ? BytesDecoder.plain(input) : BytesDecoder.fixed(input, leaf.width());
            case DELTA_LENGTH_BYTE_ARRAY -> BytesDecoder.deltaLengths(input);
            case DELTA_BYTE_ARRAY -> new PrefixedBytes(input, MemoryLimit.bytes());
            default -> throw unfit(encoding);
        };
    }

    final LongDecoder integerDecoder(Encoding encoding, ByteInput input) throws DamageException {
        return switch (encoding) {
            case PLAIN -> LongDecoder.plain(input, leaf.width());
            case DELTA_BINARY_PACKED -> new DeltaDecoder(input, leaf.width() == Integer.BYTES);
            default -> throw unfit(encoding);
        };
    }

    final DamageException unfit(Encoding encoding) {
        return new DamageException(
                "column " + leaf.name() + " has " + leaf.physicalType() + " values in the encoding " + encoding);
    }

    static void gather(long[] source, int[] positions, long[] target, int offset, int count) {
        for (int i = offset; i < offset + count; i++) {
            target[i] = source[positions[i]];
        }
    }

    static void spread(long[] values, int[] sources, int slots) {
        for (int slot = slots - 1; slot >= 0; slot--) {
            values[slot] = values[sources[slot]];
        }
    }
}
