package dev.sinter.cli.format;

import dev.sinter.cli.terminal.TerminalText;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Draws a column and its parts as a tree. */
final class SchemaTree {
    private SchemaTree() {}

    /** Draws a column whose type is given as DDL. */
    static String draw(String name, String ddl) {
        DataType type = DataType.parse(ddl);
        if (type.equals(DataType.STRING)) {
            // Parsing has dropped the length of a CHAR or VARCHAR.
            return TerminalText.escape(name) + ": " + ddl + "\n";
        }
        StringBuilder text = new StringBuilder();
        Deque<Line> pending = new ArrayDeque<>(List.of(new Line(StructField.of(name, type), "", "")));
        while (!pending.isEmpty()) {
            draw(text, pending.pop(), pending);
        }
        return text.toString();
    }

    private record Line(StructField field, String branch, String indent) {}

    /** Leaves the parts of a field for later, as types may nest deeper than the stack allows. */
    private static void draw(StringBuilder text, Line line, Deque<Line> pending) {
        StructField node = line.field;
        text.append(line.branch).append(TerminalText.escape(node.name())).append(": ");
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
        for (int i = parts.size() - 1; i >= 0; i--) {
            boolean last = i + 1 == parts.size();
            pending.push(
                    new Line(parts.get(i), line.indent + (last ? "└─ " : "├─ "), line.indent + (last ? "   " : "│  ")));
        }
    }
}
