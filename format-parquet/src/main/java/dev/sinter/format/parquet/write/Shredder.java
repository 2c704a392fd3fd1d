package dev.sinter.format.parquet.write;

import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.NestedVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.MapType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Takes nested vectors apart into the entries of their leaves, a column at a time. */
final class Shredder {
    /** Work space for each depth, which all the columns share. */
    private final List<Entries> depths = new ArrayList<>();

    private final List<ChunkWriter> chunks;

    /** The writers are those of the schema's leaves, in order. */
    Shredder(List<ChunkWriter> chunks) {
        this.chunks = chunks;
    }

    void writeRows(FileColumn.Struct root, StructVector columns, int from, int to) throws IOException {
        Entries rows = scratch(0, to - from);
        for (int row = from; row < to; row++) {
            rows.add(row, 0);
        }
        writeParts(root, columns, rows, 1);
    }

    private void write(FileColumn column, Vector vector, Entries entries, boolean nullable, int depth)
            throws IOException {
        Entries present = nullable && vector.hasNulls()
                ? endNulls(vector.nulls(), entries, column.definitionLevel() - 1, depth)
                : entries;
        if (column instanceof FileColumn.Leaf leaf) {
            chunks.get(leaf.index()).write(vector, present);
        } else if (column instanceof FileColumn.Collection collection) {
            writeParts(
                    column,
                    (NestedVector) vector,
                    elements(collection, (CollectionVector) vector, present, depth + 1),
                    depth + 2);
        } else {
            writeParts(column, (NestedVector) vector, present, depth + 1);
        }
    }

    private void writeParts(FileColumn column, NestedVector vector, Entries entries, int depth) throws IOException {
        for (int part = 0; part < column.parts().size(); part++) {
            boolean key = column.type() instanceof MapType && part == Need.KEYS;
            write(column.parts().get(part), vector.child(part), entries, !key, depth);
        }
    }

    private Entries endNulls(boolean[] nulls, Entries entries, int nullLevel, int depth) {
        Entries result = scratch(depth, entries.count);
        System.arraycopy(entries.repetitions, 0, result.repetitions, 0, entries.count);
        for (int i = 0; i < entries.count; i++) {
            int position = entries.positions[i];
            result.definitions[i] = position == Entries.ENDED ? entries.definitions[i] : nullLevel;
            result.positions[i] = position == Entries.ENDED || nulls[position] ? Entries.ENDED : position;
        }
        result.count = entries.count;
        result.anyEnded = true;
        return result;
    }

    private Entries elements(FileColumn.Collection column, CollectionVector vector, Entries entries, int depth) {
        long[] offsets = vector.offsets();
        long[] lengths = vector.lengths();
        long total = 0;
        for (int i = 0; i < entries.count; i++) {
            total += entries.positions[i] == Entries.ENDED ? 1 : Math.max(1, lengths[entries.positions[i]]);
        }
        Entries result = scratch(depth, total);
        for (int i = 0; i < entries.count; i++) {
            int position = entries.positions[i];
            int repetition = entries.repetitions[i];
            if (position == Entries.ENDED) {
                result.addEnded(repetition, entries.definitions[i]);
            } else if (lengths[position] == 0) {
                result.addEnded(repetition, column.definitionLevel());
            } else {
                int first = (int) offsets[position];
                for (int element = first, end = first + (int) lengths[position]; element < end; element++) {
                    result.add(element, repetition);
                    repetition = column.repetitionLevel();
                }
            }
        }
        return result;
    }

    private Entries scratch(int depth, long capacity) {
        while (depths.size() <= depth) {
            depths.add(new Entries());
        }
        Entries entries = depths.get(depth);
        entries.reset(capacity);
        return entries;
    }
}
