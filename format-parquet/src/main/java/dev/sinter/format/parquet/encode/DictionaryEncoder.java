package dev.sinter.format.parquet.encode;

import dev.sinter.format.parquet.decode.BitPacking;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.spi.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Values that are written as ids in a dictionary, for as long as that pays. If it does not on the first page, the whole
 * chunk is PLAIN; if the dictionary fills up later, the rest of the chunk is.
 */
abstract class DictionaryEncoder implements ValueEncoder {
    /** The page's values once there are no more ids. */
    final ByteOutput plain = new ByteOutput();

    private Dictionary dictionary = new Dictionary();
    private boolean writesIds = true;
    private boolean wroteIds;
    private int[] ids = {};
    private int count;

    /** Writes the ids of values into {@code ids}, from {@code offset} on. */
    abstract void addIds(
            Vector vector, int[] positions, int from, int to, Dictionary dictionary, int[] ids, int offset);

    abstract void addPlain(Vector vector, int[] positions, int from, int to);

    /** Widens the page's bounds to the PLAIN values in a range. */
    abstract void include(byte[] bytes, int from, int to);

    /** Returns the page's bounds, and forgets them. */
    abstract @Nullable Bounds takeBounds();

    @Override
    public final void add(Vector vector, int[] positions, int from, int to) {
        if (!writesIds) {
            addPlain(vector, positions, from, to);
            return;
        }
        if (ids.length < count + to - from) {
            ids = Arrays.copyOf(ids, count + Math.max(count, to - from));
        }
        addIds(vector, positions, from, to, dictionary, ids, count);
        count += to - from;
    }

    @Override
    public final boolean isFull(int bytes) {
        return (writesIds ? dictionary.entries().size() : plain.size()) >= bytes;
    }

    @Override
    public final long heapBytes() {
        return plain.bytes().length + dictionary.heapBytes() + (long) ids.length * Integer.BYTES;
    }

    @Override
    public final EncodedPage writePage(ByteOutput out, int bytes) {
        if (count > 0 && !wroteIds && !pays()) {
            abandonDictionary();
        }
        Encoding encoding = count > 0 ? Encoding.RLE_DICTIONARY : Encoding.PLAIN;
        if (count > 0) {
            writeIds(out);
            writesIds = dictionary.entries().size() < bytes;
        } else {
            include(plain.bytes(), 0, plain.size());
            out.write(plain.bytes(), 0, plain.size());
            plain.truncate(0);
        }
        return new EncodedPage(encoding, takeBounds());
    }

    @Override
    public final int writeDictionary(ByteOutput out) {
        out.write(dictionary.entries().bytes(), 0, dictionary.entries().size());
        return dictionary.size();
    }

    private int idWidth() {
        return Math.max(1, BitPacking.widthOf(dictionary.size() - 1));
    }

    private boolean pays() {
        long plainBytes = 0;
        for (int i = 0; i < count; i++) {
            plainBytes += dictionary.offset(ids[i] + 1) - dictionary.offset(ids[i]);
        }
        return dictionary.entries().size() + (long) count * idWidth() / Byte.SIZE < plainBytes;
    }

    private void abandonDictionary() {
        for (int i = 0; i < count; i++) {
            int start = dictionary.offset(ids[i]);
            plain.write(dictionary.entries().bytes(), start, dictionary.offset(ids[i] + 1) - start);
        }
        dictionary = new Dictionary();
        ids = new int[0];
        count = 0;
        writesIds = false;
    }

    private void writeIds(ByteOutput out) {
        boolean[] used = new boolean[dictionary.size()];
        for (int i = 0; i < count; i++) {
            used[ids[i]] = true;
        }
        for (int id = 0; id < used.length; id++) {
            if (used[id]) {
                include(dictionary.entries().bytes(), dictionary.offset(id), dictionary.offset(id + 1));
            }
        }
        out.writeNumber(idWidth(), 1);
        HybridEncoder.write(ids, count, idWidth(), out);
        count = 0;
        wroteIds = true;
    }
}
