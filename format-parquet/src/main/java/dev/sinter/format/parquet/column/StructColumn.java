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
    private final @Nullable Shape shape;
    private boolean[] nulls = {};

    /** A struct that cannot be null needs no shape. */
    StructColumn(FileColumn.Struct column, Nesting nesting, @Nullable Shape shape, Parts fields) {
        this.vector = new StructVector(fields.vectors());
        this.fields = fields;
        this.definitionLevel = column.definitionLevel();
        this.nesting = nesting;
        this.shape = shape;
    }

    @Override
    public StructVector vector() {
        return vector;
    }

    @Override
    public void assemble(int slots) throws IOException {
        boolean hasNulls = shape != null && hasNulls(shape.definitions());
        if (shape != null && hasNulls) {
            Nesting.checkSlots(flagNulls(shape), slots, shape.name());
        }
        vector.setNulls(hasNulls, nulls);
        fields.assemble(slots);
    }

    private boolean hasNulls(DefinitionLevels levels) {
        return levels.countAtLeast(definitionLevel, levels.count())
                < levels.countAtLeast(nesting.definition(), levels.count());
    }

    private int flagNulls(Shape shape) {
        int entries = shape.definitions().count();
        if (nulls.length <= entries) {
            nulls = new boolean[ColumnReader.capacityFor(entries)];
        }
        boolean[] flags = nulls;
        int[] definitions = shape.definitions().array();
        int slot = 0;
        if (shape.group().nesting().equals(nesting)) {
            for (int i = 0; i < entries; i++) {
                flags[slot] = definitions[i] < definitionLevel;
                slot += nesting.starts(0, definitions[i]);
            }
        } else {
            int[] repetitions = shape.group().repetitions().levels();
            for (int i = 0; i < entries; i++) {
                flags[slot] = definitions[i] < definitionLevel;
                slot += nesting.starts(repetitions[i], definitions[i]);
            }
        }
        return slot;
    }
}
