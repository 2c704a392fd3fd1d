package dev.sinter.engine.evaluate;

import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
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
        addParts(inputSchema, need, "", paths);
        return List.copyOf(paths);
    }

    private static void addParts(DataType type, Need need, String path, List<String> paths) {
        List<DataType> parts = Types.parts(type);
        for (int i = 0; i < parts.size(); i++) {
            Need part = need.part(i);
            if (part.isNothing()) {
                continue;
            }
            String inner = path + step(type, i, path.isEmpty());
            if (part.parts().isEmpty()) {
                paths.add(part.isAll() || !Types.isNested(parts.get(i)) ? inner : inner + "?");
            } else {
                addParts(parts.get(i), part, inner, paths);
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
