package dev.sinter.engine.function.time;

import dev.sinter.engine.runtime.Slice;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What was made of the strings that one argument has held, such as patterns or names of zones. One thread uses it. */
abstract class ParseCache<T> {
    private static final int MAX_KEPT = 1_024;
    private static final int LONGEST_KEPT = 256;

    private final Map<Slice, T> known = new HashMap<>();
    private final Slice lastText = new Slice();
    private @Nullable T last;

    abstract T prepare(String text);

    final T get(Slice text) {
        T value = last;
        return value != null && lastText.sameBytes(text) ? value : recall(text);
    }

    private T recall(Slice text) {
        T value = known.get(text);
        if (value == null) {
            value = prepare(text.toString());
            if (known.size() == MAX_KEPT) {
                known.clear();
            }
            if (text.length() <= LONGEST_KEPT) {
                known.put(Slice.of(text.toArray()), value);
            }
        }
        lastText.copyFrom(text);
        last = value;
        return value;
    }
}
