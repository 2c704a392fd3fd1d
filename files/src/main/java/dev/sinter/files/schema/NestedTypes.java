package dev.sinter.files.schema;

import static dev.sinter.ErrorCondition.COLUMN_ALREADY_EXISTS;

import dev.sinter.SinterException;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;

/** Structs, arrays and maps, seen alike as types that have numbered parts. */
public final class NestedTypes {
    private NestedTypes() {}

    public static boolean isNested(DataType type) {
        return type instanceof StructType || type instanceof ArrayType || type instanceof MapType;
    }

    /** Returns the types of a type's parts, numbered as vectors and needs number them. */
    public static List<DataType> partTypes(DataType type) {
        if (type instanceof StructType struct) {
            List<DataType> types = new ArrayList<>();
            for (StructField field : struct.fields()) {
                types.add(field.type());
            }
            return types;
        }
        if (type instanceof MapType map) {
            return List.of(map.keyType(), map.valueType());
        }
        return type instanceof ArrayType array ? List.of(array.elementType()) : List.of();
    }

    /** Returns the path of a part as messages show it, such as {@code items.element}. That of the row is empty. */
    public static String pathOf(String parent, DataType type, int part) {
        String name = type instanceof StructType struct
                ? struct.field(part).name()
                : type instanceof ArrayType ? "element" : part == Need.KEYS ? "key" : "value";
        return parent.isEmpty() ? name : parent + "." + name;
    }

    /** Refuses to write a struct, at a path, whose fields a reader could not tell apart. */
    public static void requireDistinctNames(String path, StructType struct) {
        for (int i = 0; i < struct.size(); i++) {
            if (struct.indexesOf(struct.field(i).name()).size() > 1) {
                throw new SinterException(
                        COLUMN_ALREADY_EXISTS,
                        "A file cannot have two columns named " + pathOf(path, struct, i) + ". Give one an alias.");
            }
        }
    }
}
