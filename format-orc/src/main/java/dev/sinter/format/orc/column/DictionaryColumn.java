package dev.sinter.format.orc.column;

import dev.sinter.files.format.DamageException;
import dev.sinter.format.orc.decode.Lookahead;
import dev.sinter.format.orc.file.StreamInput;
import dev.sinter.format.orc.shaded.orc.OrcProto.Stream;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.Dictionary;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Strings that are numbers in the stripe's dictionary. The vector points into it; it is loaded on first use. */
final class DictionaryColumn extends DecodedColumn {
    private final BytesVector vector = new BytesVector();
    private final ColumnStreams streams;
    private byte[] dictionary = {};
    /** Where each entry starts, and the last one ends. */
    private int[] offsets = {};

    private @Nullable Dictionary entries;
    private int[] ids = {};

    DictionaryColumn(ColumnStreams streams) throws DamageException {
        super(streams, 3 * Long.BYTES, streams.unsigned(Stream.Kind.DATA));
        this.streams = streams;
    }

    @Override
    public BytesVector vector() {
        return vector;
    }

    @Override
    void publish(long[] numbers, int slots) throws IOException {
        if (offsets.length == 0) {
            load();
        }
        DirectBytesColumn.prepare(vector, slots, dictionary);
        int[] starts = vector.starts();
        int[] lengths = vector.lengths();
        if (ids.length < slots) {
            ids = new int[starts.length];
        }
        int[] bounds = offsets;
        for (int i = 0; i < slots; i++) {
            int number = (int) numbers[i];
            ids[i] = number;
            starts[i] = bounds[number];
            lengths[i] = bounds[number + 1] - bounds[number];
        }
        Dictionary known = Objects.requireNonNull(entries);
        for (int i = 0; vector.hasNulls() && i < slots; i++) {
            ids[i] = vector.nulls()[i] ? known.size() : ids[i];
        }
        vector.setDictionary(known, ids);
    }

    private void load() throws IOException {
        int size = streams.stripe().encoding(streams.column()).getDictionarySize();
        Lookahead lengths = streams.lengths();
        StreamInput text = streams.open(Stream.Kind.DICTIONARY_DATA);
        text.require(Math.toIntExact(lengths.peekSum(size)));
        dictionary = text.bytes();
        entries = new Dictionary(Math.max(size, 1));
        // A null reads entry 0, so even an empty dictionary has one.
        offsets = new int[Math.max(size, 1) + 1];
        long[] sizes = lengths.peek(size);
        for (int i = 0; i < size; i++) {
            offsets[i + 1] = offsets[i] + (int) sizes[i];
        }
    }
}
