package dev.sinter.format.parquet.column;

import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.spi.vector.StructVector;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Structs. */
final class StructColumn implements ColumnReader {
    private final StructVector vector;
    private final Parts fields;
    private final int definitionLevel;
    private final Nesting nesting;
    private final @Nullable LevelSource source;
    private boolean[] nulls = {};

    /** A struct that cannot be null needs no levels. */
    StructColumn(FileColumn.Struct column, Nesting nesting, @Nullable LevelSource source, Parts fields) {
        this.vector = new StructVector(fields.vectors());
        this.fields = fields;
        this.definitionLevel = column.definitionLevel();
        this.nesting = nesting;
        this.source = source;
    }

    @Override
    public StructVector vector() {
        return vector;
    }

    @Override
    public void assemble(int slots) throws IOException {
        boolean hasNulls = source != null && hasNulls(source.definitions());
        if (source != null && hasNulls) {
            Nesting.checkSlots(flagNulls(source), slots, source.name());
        }
        vector.setNulls(hasNulls, nulls);
        fields.assemble(slots);
    }

    private boolean hasNulls(DefinitionLevels levels) {
        return levels.countAtLeast(definitionLevel, levels.count())
                < levels.countAtLeast(nesting.definition(), levels.count());
    }

    private int flagNulls(LevelSource source) {
        int entries = source.definitions().count();
        if (nulls.length <= entries) {
            nulls = new boolean[ColumnReader.capacityFor(entries)];
        }
        boolean[] flags = nulls;
        int[] definitions = source.definitions().array();
        int slot = 0;
        if (source.group().nesting().equals(nesting)) {
            for (int i = 0; i < entries; i++) {
                flags[slot] = definitions[i] < definitionLevel;
                slot += nesting.starts(0, definitions[i]);
            }
        } else {
            int[] repetitions = source.group().repetitions().levels();
            for (int i = 0; i < entries; i++) {
                flags[slot] = definitions[i] < definitionLevel;
                slot += nesting.starts(repetitions[i], definitions[i]);
            }
        }
        return slot;
    }
}
