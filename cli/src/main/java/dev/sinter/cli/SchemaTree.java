package dev.sinter.cli;

import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;

/** Draws columns and their parts as a tree. */
final class SchemaTree {
    private SchemaTree() {}

    static String draw(List<StructField> columns) {
        StringBuilder text = new StringBuilder();
        for (StructField column : columns) {
            draw(text, column, "", "");
        }
        return text.toString();
    }

    private static void draw(StringBuilder text, StructField node, String branch, String indent) {
        text.append(branch).append(TerminalText.escape(node.name())).append(": ");
        DataType type = node.type();
        while (type instanceof ArrayType array) {
            text.append("array of ");
            type = array.elementType();
        }
        List<StructField> parts = List.of();
        if (type instanceof StructType struct) {
            text.append("struct");
            parts = struct.fields();
        } else if (type instanceof MapType map) {
            text.append("map");
            parts = List.of(StructField.of("key", map.keyType()), StructField.of("value", map.valueType()));
        } else {
            text.append(type);
        }
        text.append('\n');
        for (int i = 0; i < parts.size(); i++) {
            boolean last = i + 1 == parts.size();
            draw(text, parts.get(i), indent + (last ? "└─ " : "├─ "), indent + (last ? "   " : "│  "));
        }
    }
}
