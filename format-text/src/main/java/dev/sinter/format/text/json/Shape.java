package dev.sinter.format.text.json;

import dev.sinter.format.text.infer.Sighting;
import dev.sinter.format.text.infer.TimeEvidence;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the values at one path of a file's records have been so far. */
final class Shape {
    final String name;

    /** The type of the values, unless they were all objects or all arrays. It is void until there is one. */
    DataType scalar = DataType.VOID;

    @Nullable
    Map<String, Shape> fields;

    @Nullable
    Shape element;

    /** The number of the last object that had this field. */
    long lastObject;

    /** While all the values are dates or timestamps, in a notation that is yet to be settled. */
    @Nullable
    TimeEvidence times;

    @Nullable
    Sighting otherNotation;

    Shape(String name) {
        this.name = name;
    }

    boolean isUnseen() {
        return fields == null && element == null && scalar.equals(DataType.VOID);
    }

    /** Values of different kinds are read as their text. */
    void becomeString() {
        scalar = DataType.STRING;
        fields = null;
        element = null;
        times = null;
    }

    /** Returns this shape and all beneath it. */
    List<Shape> withDescendants() {
        List<Shape> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            Shape shape = all.get(i);
            if (shape.fields != null) {
                all.addAll(shape.fields.values());
            } else if (shape.element != null) {
                all.add(shape.element);
            }
        }
        return all;
    }

    /** Returns the type, with fields in the order of their names. */
    DataType type() {
        if (fields == null) {
            return element == null ? scalar : ArrayType.of(element.type());
        }
        List<StructField> sorted = new ArrayList<>();
        for (Map.Entry<String, Shape> field : new TreeMap<>(fields).entrySet()) {
            sorted.add(StructField.of(field.getKey(), field.getValue().type()));
        }
        return StructType.of(sorted);
    }
}
