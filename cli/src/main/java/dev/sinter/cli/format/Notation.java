package dev.sinter.cli.format;

import dev.sinter.Row;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A way to write values as text. It walks them without recursion, as they may nest deeper than the stack allows. */
abstract class Notation {
    /** Writes a null, or a value that holds no others. */
    abstract void atom(StringBuilder text, @Nullable Object value);

    /** Starts an array, map or struct. */
    abstract void open(StringBuilder text, DataType type);

    /** Precedes an element or a field. A map's keys and values are counted alternately. */
    abstract void before(StringBuilder text, DataType type, int child);

    /** Ends an array, map or struct. */
    abstract void close(StringBuilder text, DataType type, int childCount);

    final void write(StringBuilder text, DataType type, @Nullable Object value) {
        Container container = enter(text, type, value, null);
        while (container != null) {
            if (container.index == container.children.size()) {
                close(text, container.type, container.index);
                container = container.parent;
            } else {
                int child = container.index++;
                before(text, container.type, child);
                container = enter(text, container.childType(child), container.children.get(child), container);
            }
        }
    }

    /** Returns the container to go on with. */
    private @Nullable Container enter(
            StringBuilder text, DataType type, @Nullable Object value, @Nullable Container parent) {
        List<?> children = childrenOf(value);
        if (children == null) {
            atom(text, value);
            return parent;
        }
        open(text, type);
        return new Container(type, children, parent);
    }

    private static @Nullable List<?> childrenOf(@Nullable Object value) {
        if (value instanceof Row row) {
            List<@Nullable Object> fields = new ArrayList<>(row.size());
            for (int i = 0; i < row.size(); i++) {
                fields.add(row.get(i));
            }
            return fields;
        }
        if (value instanceof Map<?, ?> map) {
            List<@Nullable Object> halves = new ArrayList<>(2 * map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                halves.add(entry.getKey());
                halves.add(entry.getValue());
            }
            return halves;
        }
        return value instanceof List<?> list ? list : null;
    }

    private static final class Container {
        final DataType type;
        final List<?> children;
        final @Nullable Container parent;
        int index;

        Container(DataType type, List<?> children, @Nullable Container parent) {
            this.type = type;
            this.children = children;
            this.parent = parent;
        }

        DataType childType(int child) {
            if (type instanceof MapType map) {
                return child % 2 == 0 ? map.keyType() : map.valueType();
            }
            return type instanceof StructType struct ? struct.field(child).type() : ((ArrayType) type).elementType();
        }
    }
}
