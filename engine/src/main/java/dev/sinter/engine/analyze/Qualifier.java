package dev.sinter.engine.analyze;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What may stand before a column's name: an alias, or any tail of its table's whole name. */
record Qualifier(List<String> parts) {
    /** The most parts that a table's name has. */
    static final int MAX_PARTS = 3;

    static @Nullable Qualifier of(@Nullable String alias) {
        return alias == null ? null : new Qualifier(List.of(alias));
    }

    /** Returns whether so many of a name's first parts name this table. */
    boolean starts(Reference name, int count) {
        int skipped = parts.size() - count;
        return skipped >= 0 && IntStream.range(0, count).allMatch(i -> name.hasAt(i, parts.get(skipped + i)));
    }

    @Override
    public String toString() {
        return parts.get(parts.size() - 1);
    }
}
