package dev.sinter.format.parquet.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.spi.vector.Vector;

/** A leaf whose values are needed. It flags the nulls, and moves the values to their slots. */
final class LeafColumn implements ColumnReader {
    private final LeafReader reader;
    private final Nesting nesting;
    private boolean[] nulls = {};
    private int[] sources = {};

    LeafColumn(LeafReader reader, Nesting nesting) {
        this.reader = reader;
        this.nesting = nesting;
    }

    @Override
    public Vector vector() {
        return reader.values().vector();
    }

    @Override
    public void assemble(int slots) throws DamageException {
        FileColumn.Leaf leaf = reader.chunk().leaf();
        DefinitionLevels levels = reader.definitions();
        int values = reader.values().count();
        // The entries without a value may all be those of empty arrays, which have no slot.
        boolean hasNulls = values < slots;
        int found = hasNulls ? flagNulls(levels.array(), levels.count(), leaf.definitionLevel()) : values;
        Nesting.checkSlots(found, slots, leaf.name());
        if (hasNulls) {
            reader.values().spread(sources, slots);
        }
        vector().setNulls(hasNulls, nulls);
        reader.values().publishIds(sources, slots);
    }

    /** Notes of each slot whether it is null, and which value it takes. Returns how many slots there are. */
    private int flagNulls(int[] levels, int entries, int valueLevel) {
        if (nulls.length <= entries) {
            nulls = new boolean[ColumnReader.capacityFor(entries)];
            sources = new int[nulls.length];
        }
        boolean[] flags = nulls;
        int[] positions = sources;
        int belowSlots = nesting.definition() - 1;
        int slot = 0;
        int value = 0;
        for (int i = 0; i < entries; i++) {
            int level = levels[i];
            int missing = (level - valueLevel) >>> 31;
            flags[slot] = missing != 0;
            positions[slot] = value;
            value += 1 - missing;
            slot += (belowSlots - level) >>> 31;
        }
        return slot;
    }
}
