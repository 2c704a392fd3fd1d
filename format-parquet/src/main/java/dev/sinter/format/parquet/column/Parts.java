package dev.sinter.format.parquet.column;

import dev.sinter.spi.vector.Vector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The readers of the needed parts of a struct, an array or a map, which all have the same slots. */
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

    void assemble(int slots) throws IOException {
        for (int i = 0; i < readers.size(); i++) {
            readers.get(i).assemble(slots);
        }
    }
}
