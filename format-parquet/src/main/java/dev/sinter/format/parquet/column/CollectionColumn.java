package dev.sinter.format.parquet.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.MapType;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Arrays and maps. With no part needed, only the levels of one leaf are read. */
final class CollectionColumn implements ColumnReader {
    private final CollectionVector vector;
    private final Parts parts;
    private final @Nullable Vector keys;
    private final int definitionLevel;
    private final Nesting outer;
    private final Nesting inner;
    private final LevelSource source;
    private boolean[] nulls = {};

    CollectionColumn(FileColumn.Collection column, Nesting outer, LevelSource source, Parts parts) {
        this.vector = new CollectionVector(parts.vectors());
        this.parts = parts;
        this.keys = column.type() instanceof MapType ? parts.vectors()[Need.KEYS] : null;
        this.definitionLevel = column.definitionLevel();
        this.outer = outer;
        this.inner = Nesting.within(column);
        this.source = source;
    }

    @Override
    public CollectionVector vector() {
        return vector;
    }

    @Override
    public void assemble(int slots) throws IOException {
        if (nulls.length <= slots) {
            nulls = new boolean[ColumnReader.capacityFor(slots)];
            vector.setRuns(new long[nulls.length], new long[nulls.length]);
        }
        int elements;
        if (source.group().nesting().repetition() > 1) {
            elements = measureEntries(slots);
        } else if (source.definitions().areAllMax()) {
            elements = measureFullRows(slots);
        } else {
            elements = measureRows(slots);
        }
        parts.assemble(elements);
        if (keys != null && keys.hasNulls()) {
            throw new DamageException("the map above column " + source.name() + " has a null key");
        }
    }

    /** The commonest case: each row is one collection, and each entry is an element. */
    private int measureFullRows(int rows) {
        int[] starts = source.group().repetitions().rowStarts();
        long[] offsets = vector.offsets();
        long[] lengths = vector.lengths();
        for (int row = 0; row < rows; row++) {
            offsets[row] = starts[row];
            lengths[row] = (long) starts[row + 1] - starts[row];
        }
        vector.setNulls(false, nulls);
        return starts[rows];
    }

    /** Each row is one collection, and its first entry says if that is null or empty. */
    private int measureRows(int rows) {
        int[] starts = source.group().repetitions().rowStarts();
        int[] definitions = source.definitions().array();
        long[] offsets = vector.offsets();
        long[] lengths = vector.lengths();
        boolean[] flags = nulls;
        int elements = 0;
        int signs = 0;
        for (int row = 0; row < rows; row++) {
            int beyond = definitions[starts[row]] - definitionLevel;
            int length = (starts[row + 1] - starts[row]) & (-beyond >> 31);
            flags[row] = beyond < 0;
            offsets[row] = elements;
            lengths[row] = length;
            elements += length;
            signs |= beyond;
        }
        vector.setNulls(signs < 0, nulls);
        return elements;
    }

    /** Collections lie in one another, so each entry may start this one, one of its elements, or neither. */
    private int measureEntries(int slots) throws DamageException {
        int[] repetitions = source.group().repetitions().levels();
        int[] definitions = source.definitions().array();
        long[] offsets = vector.offsets();
        long[] lengths = vector.lengths();
        boolean[] flags = nulls;
        int slot = 0;
        int elements = 0;
        int nullCount = 0;
        for (int i = 0, entries = source.definitions().count(); i < entries; i++) {
            int definition = definitions[i];
            int starts = outer.starts(repetitions[i], definition);
            int missing = (definition - definitionLevel) >>> 31;
            flags[slot] = missing != 0;
            offsets[slot] = elements;
            nullCount += starts & missing;
            slot += starts;
            elements += inner.starts(repetitions[i], definition);
        }
        Nesting.checkSlots(slot, slots, source.name());
        offsets[slots] = elements;
        for (int i = 0; i < slots; i++) {
            lengths[i] = offsets[i + 1] - offsets[i];
        }
        vector.setNulls(nullCount > 0, nulls);
        return elements;
    }
}
