package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Slice;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps what was made of the last pattern, so that one which does not change from row to row is prepared once. */
final class PatternCache<T> {
    private final Function<String, T> prepare;
    private final Slice source = new Slice();
    private @Nullable T last;

    PatternCache(Function<String, T> prepare) {
        this.prepare = prepare;
    }

    T of(Slice pattern) {
        T known = last;
        return known != null && source.sameBytes(pattern) ? known : replace(pattern);
    }

    private T replace(Slice pattern) {
        T made = prepare.apply(pattern.toString());
        source.copyFrom(pattern);
        last = made;
        return made;
    }
}
