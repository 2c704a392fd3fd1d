package dev.sinter.files.columnar;

import dev.sinter.files.schema.FieldMatcher;
import dev.sinter.files.schema.NestedTypes;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;

/**
 * What a scan wants of the row, or of one column, field or element position.
 *
 * @param path its name in messages
 * @param type as the table has it
 */
public record Projection(String path, DataType type, Need need) {
    /**
     * A needed part of a struct, an array or a map.
     *
     * @param index its number in the table's type
     * @param storedIndex its number in the file's type, unless it {@linkplain #isMissing is missing}
     */
    public record Part(int index, int storedIndex, Projection projection) {
        public boolean isMissing() {
            return storedIndex == FieldMatcher.MISSING;
        }
    }

    public static Projection ofRows(StructType schema, Need need) {
        return new Projection("", schema, need);
    }

    /** Returns how many parts the type has, needed or not. */
    public int partCount() {
        return NestedTypes.partTypes(type).size();
    }

    /** Finds the needed parts in the type that a file has here, which is of the same kind. Fields go by name. */
    public List<Part> partsIn(DataType stored) {
        int[] matches = type instanceof StructType struct ? FieldMatcher.match(struct, (StructType) stored) : null;
        List<DataType> types = NestedTypes.partTypes(type);
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            if (!need.part(i).isNothing()) {
                Projection part = new Projection(NestedTypes.pathOf(path, type, i), types.get(i), need.part(i));
                parts.add(new Part(i, matches == null ? i : matches[i], part));
            }
        }
        return parts;
    }
}
