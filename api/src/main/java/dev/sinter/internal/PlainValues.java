package dev.sinter.internal;

import static dev.sinter.ErrorCondition.AMBIGUOUS_REFERENCE_TO_FIELDS;

import dev.sinter.SinterException;
import dev.sinter.internal.text.Nesting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Copies a row into Java's own maps and lists. Each is made empty and filled later, since values may nest deeper than a
 * caller's stack allows.
 */
public final class PlainValues {
    private final Deque<Runnable> unfilled = new ArrayDeque<>();

    private PlainValues() {}

    public static Map<String, @Nullable Object> toMap(StructValue row) {
        PlainValues copier = new PlainValues();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        try {
            copier.fill(fields, row);
            copier.finish();
        } catch (StackOverflowError hashingDeepKey) {
            throw Nesting.outOfStack("A key of a map", hashingDeepKey);
        }
        return fields;
    }

    private void finish() {
        while (!unfilled.isEmpty()) {
            unfilled.pop().run();
        }
    }

    private @Nullable Object copy(@Nullable Object value) {
        if (value instanceof StructValue struct) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            unfilled.push(() -> fill(fields, struct));
            return fields;
        } else if (value instanceof List<?> elements) {
            List<@Nullable Object> list = new ArrayList<>(elements.size());
            unfilled.push(() -> elements.forEach(element -> list.add(copy(element))));
            return Collections.unmodifiableList(list);
        } else if (value instanceof Map<?, ?> entries) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            unfilled.push(() -> entries.forEach((key, inner) -> map.put(wholeCopy(key), copy(inner))));
            return map;
        }
        return value;
    }

    /** A key must be whole before it is hashed. */
    private static @Nullable Object wholeCopy(@Nullable Object key) {
        if (!(key instanceof StructValue || key instanceof List || key instanceof Map)) {
            return key;
        }
        PlainValues copier = new PlainValues();
        Object copy = copier.copy(key);
        copier.finish();
        return copy;
    }

    private void fill(Map<String, @Nullable Object> fields, StructValue row) {
        for (int i = 0; i < row.schema().size(); i++) {
            String name = row.schema().field(i).name();
            fields.put(name, copy(row.get(i)));
            if (fields.size() <= i) {
                throw new SinterException(
                        AMBIGUOUS_REFERENCE_TO_FIELDS,
                        "Two fields are named `" + name + "`, and a map holds one. Rename one.");
            }
        }
    }
}
