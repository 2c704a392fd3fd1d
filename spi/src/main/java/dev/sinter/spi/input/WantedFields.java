package dev.sinter.spi.input;

import dev.sinter.internal.FieldNames;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The fields of a struct that a statement reads. They are counted from 0, in the struct's order. */
public final class WantedFields {
    private final StructType struct;
    private final int[] positions;

    WantedFields(StructType struct, Need need) {
        this.struct = struct;
        this.positions = need.isAll()
                ? IntStream.range(0, struct.size()).toArray()
                : need.parts().keySet().stream().mapToInt(Integer::intValue).toArray();
    }

    /** Returns the whole struct, with the fields that are not wanted. */
    public StructType struct() {
        return struct;
    }

    /** Returns how many fields are wanted. */
    public int size() {
        return positions.length;
    }

    /** Returns a wanted field. */
    public StructField field(int index) {
        return struct.field(positions[index]);
    }

    /** Returns where a wanted field is in the whole struct. */
    public int position(int index) {
        return positions[index];
    }

    /** Returns the index of the field at a position of the whole struct, or a negative number if it is not wanted. */
    public int indexAt(int position) {
        return Arrays.binarySearch(positions, position);
    }

    /**
     * Returns which of an object's names stands for a wanted field, or -1. Failing the very name, it is one that differs in
     * letter case, or else in underscores too.
     */
    public int find(int index, List<String> offered) {
        String name = field(index).name();
        int exact = offered.indexOf(name);
        return exact >= 0 && exact == offered.lastIndexOf(name)
                ? exact
                : FieldNames.find(name, FieldNames.of(struct), offered);
    }
}
