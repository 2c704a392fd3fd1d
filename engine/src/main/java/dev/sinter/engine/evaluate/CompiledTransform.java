package dev.sinter.engine.evaluate;

import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.external.ObjectWriter;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/** A row-wise statement that is planned, and those classes of it that have been generated. Thread-safe. */
public final class CompiledTransform {
    private final StructType inputSchema;
    private final Need need;
    private final StructType schema;
    private final List<RowSource> lookups;
    private final boolean canGiveMaps;
    private final Function<KernelKind, GeneratedClass> generator;
    private final Map<KernelKind, GeneratedClass> generated = new ConcurrentHashMap<>();

    /** A monitor would pin the virtual threads that wait. */
    private final ReentrantLock generating = new ReentrantLock();

    public CompiledTransform(
            StructType inputSchema,
            Need need,
            StructType schema,
            List<RowSource> lookups,
            Function<KernelKind, GeneratedClass> generator) {
        this.inputSchema = inputSchema;
        this.need = need;
        this.schema = schema;
        this.canGiveMaps = ObjectWriter.canWrite(schema);
        this.generator = generator;
        this.lookups = lookups;
    }

    public StructType inputSchema() {
        return inputSchema;
    }

    /** Returns what the statement reads of an input row. */
    Need need() {
        return need;
    }

    public StructType schema() {
        return schema;
    }

    /** Returns what gives the rows of each lookup table: a key, and a struct. */
    public List<RowSource> lookups() {
        return lookups;
    }

    boolean canGiveMaps() {
        return canGiveMaps;
    }

    GeneratedClass classOf(KernelKind kind) {
        GeneratedClass known = generated.get(kind);
        if (known != null) {
            return known;
        }
        generating.lock();
        try {
            if (!generated.containsKey(kind)) {
                generated.put(kind, generator.apply(kind));
            }
            return Objects.requireNonNull(generated.get(kind));
        } finally {
            generating.unlock();
        }
    }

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
