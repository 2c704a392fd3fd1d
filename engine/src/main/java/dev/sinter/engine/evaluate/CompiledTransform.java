package dev.sinter.engine.evaluate;

import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * A row-wise statement ready to be evaluated.
 *
 * @param need what the statement reads of an input row
 */
public record CompiledTransform(StructType inputSchema, Need need, StructType schema, GeneratedClass generated) {
    /** Returns the paths of {@link #need}, as {@code Transform.inputPaths} describes them. */
    public List<String> inputPaths() {
        List<String> paths = new ArrayList<>();
        Deque<Part> pending = new ArrayDeque<>();
        pushParts(new Part(inputSchema, need, ""), pending);
        while (!pending.isEmpty()) {
            Part part = pending.pop();
            if (part.need.parts().isEmpty()) {
                paths.add(part.need.isAll() || !Types.isNested(part.type) ? part.path : part.path + "?");
            } else {
                pushParts(part, pending);
            }
        }
        return List.copyOf(paths);
    }

    private record Part(DataType type, Need need, String path) {}

    private static void pushParts(Part whole, Deque<Part> pending) {
        List<DataType> parts = Types.parts(whole.type);
        for (int i = parts.size() - 1; i >= 0; i--) {
            if (!whole.need.part(i).isNothing()) {
                pending.push(new Part(
                        parts.get(i), whole.need.part(i), whole.path + step(whole.type, i, whole.path.isEmpty())));
            }
        }
    }

    private static String step(DataType type, int part, boolean first) {
        if (type instanceof StructType struct) {
            String name = struct.field(part).name();
            return (first ? "" : ".") + (name.matches("\\w+") ? name : "`" + name.replace("`", "``") + "`");
        }
        return type instanceof ArrayType ? "[]" : part == Need.KEYS ? "{key}" : "{value}";
    }
}
