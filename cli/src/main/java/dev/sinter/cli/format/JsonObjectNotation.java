package dev.sinter.cli.format;

import dev.sinter.Variant;
import dev.sinter.cli.terminal.TerminalText;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** JSON for other tools. A struct, and a map whose keys are strings, is an object. */
final class JsonObjectNotation extends JsonNotation {
    private final IdentityHashMap<StructType, List<String>> keysByStruct = new IdentityHashMap<>();

    @Override
    void atom(StringBuilder text, @Nullable Object value) {
        if (value instanceof Variant variant) {
            // Its JSON has control characters only within strings, where they may be escaped.
            text.append(TerminalText.escape(variant.toString()));
        } else {
            super.atom(text, value);
        }
    }

    @Override
    void open(StringBuilder text, DataType type) {
        text.append(isObject(type) ? '{' : '[');
    }

    @Override
    void before(StringBuilder text, DataType type, int child) {
        if (type instanceof StructType struct) {
            String key = keysByStruct
                    .computeIfAbsent(struct, JsonObjectNotation::keys)
                    .get(child);
            text.append(child > 0 ? "," : "").append(key);
        } else if (isObject(type)) {
            text.append(child == 0 ? "" : child % 2 == 0 ? "," : ":");
        } else {
            super.before(text, type, child);
        }
    }

    @Override
    void close(StringBuilder text, DataType type, int childCount) {
        if (isObject(type)) {
            text.append('}');
        } else {
            super.close(text, type, childCount);
        }
    }

    private static boolean isObject(DataType type) {
        return type instanceof StructType
                || (type instanceof MapType map
                        && (map.keyType().equals(DataType.STRING) || map.keyType() instanceof CollatedStringType));
    }

    /** Readers of JSON keep one value for a key, so a name that repeats gets a number: {@code a}, {@code a_2}. */
    private static List<String> keys(StructType struct) {
        Set<String> taken = new HashSet<>();
        struct.fields().forEach(field -> taken.add(field.name()));
        Map<String, Integer> uses = new HashMap<>();
        List<String> keys = new ArrayList<>();
        for (StructField field : struct.fields()) {
            String key = field.name();
            if (uses.putIfAbsent(key, 1) != null) {
                while (!taken.add(key)) {
                    key = field.name() + "_" + uses.merge(field.name(), 1, Integer::sum);
                }
            }
            StringBuilder quoted = new StringBuilder();
            quote(quoted, key);
            keys.add(quoted.append(':').toString());
        }
        return keys;
    }
}
