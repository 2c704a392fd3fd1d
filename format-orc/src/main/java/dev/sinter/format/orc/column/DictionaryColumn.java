package dev.sinter.format.orc.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.orc.decode.Lookahead;
import dev.sinter.format.orc.file.StreamInput;
import dev.sinter.format.orc.shaded.orc.OrcProto.Stream;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.Dictionary;
import java.io.IOException;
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
        Dictionary known = prepare(slots);
        for (int i = 0; i < slots; i++) {
            point(i, (int) numbers[i]);
        }
        nulls.fill(ids, known.size());
    }

    @Override
    void publish(long[] numbers, int slots, int[] filled, int count) throws IOException {
        Dictionary known = prepare(slots);
        for (int i = 0; i < count; i++) {
            point(filled[i], (int) numbers[filled[i]]);
        }
        nulls.fill(ids, known.size());
    }

    private Dictionary prepare(int slots) throws IOException {
        if (entries == null) {
            entries = load();
        }
        DirectBytesColumn.prepare(vector, slots, dictionary);
        if (ids.length < slots) {
            ids = new int[capacityFor(slots)];
        }
        vector.setDictionary(entries, ids);
        return entries;
    }

    private void point(int slot, int id) {
        ids[slot] = id;
        vector.starts()[slot] = offsets[id];
        vector.lengths()[slot] = offsets[id + 1] - offsets[id];
    }

    private Dictionary load() throws IOException {
        int size = streams.stripe().encoding(streams.column()).getDictionarySize();
        Lookahead lengths = streams.lengths();
        StreamInput text = streams.open(Stream.Kind.DICTIONARY_DATA);
        text.require(Math.toIntExact(lengths.peekSum(size)));
        dictionary = text.bytes();

        // A null reads entry 0, so even an empty dictionary has one.
        offsets = new int[Math.max(size, 1) + 1];
        long[] sizes = lengths.peek(size);
        for (int i = 0; i < size; i++) {
            offsets[i + 1] = offsets[i] + (int) sizes[i];
        }
        return new Dictionary(offsets.length - 1);
    }
}
