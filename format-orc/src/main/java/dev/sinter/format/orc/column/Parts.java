package dev.sinter.format.orc.column;

import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.Vector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The readers of the needed parts of a struct, an array or a map, which all have the same slots and entries. */
final class Parts {
    private final @Nullable Vector[] vectors;
    private final List<ColumnReader> readers = new ArrayList<>();

    Parts(int count) {
        this.vectors = new Vector[count];
    }

    void add(int part, ColumnReader reader) {
        vectors[part] = reader.vector();
        readers.add(reader);
    }

    @Nullable
    Vector[] vectors() {
        return vectors;
    }

    boolean isEmpty() {
        return readers.isEmpty();
    }

    long estimateBytes(long slots, long entries, long limit) throws IOException {
        long bytes = 0;
        for (int i = 0; i < readers.size() && bytes <= limit; i++) {
            bytes += readers.get(i).estimateBytes(slots, entries, limit);
        }
        return bytes;
    }

    void read(int slots, int entries, boolean[] absent) throws IOException {
        for (ColumnReader reader : readers) {
            reader.read(slots, entries, absent);
        }
    }

    void readSelected(int slots, Selection selection) throws IOException {
        for (ColumnReader reader : readers) {
            reader.readSelected(slots, selection);
        }
    }

    void skip(long entries) throws IOException {
        for (ColumnReader reader : readers) {
            reader.skip(entries);
        }
    }

    void seek(int rowGroup) throws IOException {
        for (ColumnReader reader : readers) {
            reader.seek(rowGroup);
        }
    }
}
