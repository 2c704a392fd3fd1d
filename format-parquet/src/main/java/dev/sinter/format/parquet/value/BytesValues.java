package dev.sinter.format.parquet.value;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.decode.ByteInput;
import dev.sinter.format.parquet.decode.BytesDecoder;
import dev.sinter.format.parquet.decode.Slices;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.spi.vector.BytesVector;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Strings and binaries. The vector points into the pages and the dictionary. */
final class BytesValues extends Values {
    private final BytesVector vector = new BytesVector();
    private final Slices slices = new Slices();
    private @Nullable BytesDecoder decoder;

    BytesValues(FileColumn.Leaf leaf) {
        super(leaf);
    }

    @Override
    public BytesVector vector() {
        return vector;
    }

    @Override
    public void allocate(int capacity) {
        slices.allocate(capacity);
        vector.setValues(slices.arrays(), slices.starts(), slices.lengths());
    }

    @Override
    public void start(Encoding encoding, ByteInput input) throws DamageException {
        decoder = bytesDecoder(encoding, input);
    }

    @Override
    public void decode(int offset, int count) throws DamageException {
        Objects.requireNonNull(decoder).read(slices, offset, count);
    }

    @Override
    public void skip(int count) throws DamageException {
        Objects.requireNonNull(decoder).skip(count);
    }

    @Override
    public void expand(Values dictionary, int[] ids, int offset, int count) {
        Slices entries = ((BytesValues) dictionary).slices;
        int[] entryStarts = entries.starts();
        int[] entryLengths = entries.lengths();
        int[] starts = slices.starts();
        int[] lengths = slices.lengths();
        for (int i = offset; i < offset + count; i++) {
            int id = ids[i];
            starts[i] = entryStarts[id];
            lengths[i] = entryLengths[id];
        }
        slices.pointAt(entries.arrays()[0], offset, count);
    }

    @Override
    public void spread(int[] sources, int slots, int values) {
        slices.spread(sources, slots, values);
    }

    @Override
    public Object get(int position) {
        int start = slices.starts()[position];
        return Arrays.copyOfRange(slices.arrays()[position], start, start + slices.lengths()[position]);
    }
}
