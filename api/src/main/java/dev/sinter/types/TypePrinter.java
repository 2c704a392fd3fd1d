package dev.sinter.types;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Prints types without recursion, as they may nest deeper than a caller's stack allows. */
final class TypePrinter {
    private TypePrinter() {}

    static String print(DataType root, boolean quoteNames) {
        StringBuilder text = new StringBuilder();
        Deque<Object> pending = new ArrayDeque<>();
        pending.push(root);
        while (!pending.isEmpty()) {
            Object next = pending.pop();
            if (next instanceof ArrayType array) {
                text.append("array<");
                pending.push(">");
                pending.push(array.elementType());
            } else if (next instanceof MapType map) {
                text.append("map<");
                List.of(">", map.valueType(), ",", map.keyType()).forEach(pending::push);
            } else if (next instanceof StructType struct) {
                text.append("struct<");
                pending.push(">");
                for (int i = struct.size() - 1; i >= 0; i--) {
                    StructField field = struct.field(i);
                    pending.push(field.type());
                    pending.push((i > 0 ? "," : "") + (quoteNames ? quoted(field.name()) : field.name()) + ":");
                }
            } else {
                text.append(next instanceof DataType type ? type.atomicName() : next);
            }
        }
        return text.toString();
    }

    private static String quoted(String name) {
        return name.matches("[A-Za-z_][A-Za-z0-9_]*") ? name : "`" + name.replace("`", "``") + "`";
    }
}
