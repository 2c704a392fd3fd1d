package dev.sinter.engine.analyze;

import dev.sinter.SinterException;
import dev.sinter.engine.term.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The columns of a relation as SQL names them. Names match in any letter case. */
final class Namespace {
    static final Namespace EMPTY = new Namespace(List.of());

    /**
     * One name of a column.
     *
     * @param qualifier the alias of its table, if any
     * @param hidden whether only its qualified name reaches it, as for the two sides of a column in {@code USING}
     */
    record Entry(@Nullable String qualifier, String name, Column column, boolean hidden) {
        static Entry of(@Nullable String qualifier, Column column) {
            return new Entry(qualifier, column.name(), column, false);
        }

        boolean isQualifiedBy(String table) {
            return table.equalsIgnoreCase(qualifier);
        }
    }

    /** The entry that a dotted name starts with, and how many of its parts that took. */
    record Match(Entry entry, int parts) {}

    private final List<Entry> entries;
    private @Nullable Map<String, List<Entry>> byName;

    Namespace(List<Entry> entries) {
        this.entries = entries;
    }

    static Namespace of(@Nullable String qualifier, List<Column> columns) {
        return new Namespace(
                columns.stream().map(column -> Entry.of(qualifier, column)).toList());
    }

    List<Entry> entries() {
        return entries;
    }

    /** Returns what {@code *} stands for. */
    List<Entry> visible() {
        return entries.stream().filter(entry -> !entry.hidden()).toList();
    }

    Namespace plus(Namespace other) {
        List<Entry> all = new ArrayList<>(entries);
        all.addAll(other.entries);
        return new Namespace(all);
    }

    /** Finds the column that a name starts with, or returns null. Throws if it could be either of two. */
    @Nullable
    Match find(List<String> parts) {
        if (parts.size() > 1) {
            Entry qualified = only(parts, named(parts.get(1)), entry -> entry.isQualifiedBy(parts.get(0)));
            if (qualified != null) {
                return new Match(qualified, 2);
            }
        }
        Entry plain = only(parts, named(parts.get(0)), entry -> !entry.hidden());
        return plain == null ? null : new Match(plain, 1);
    }

    private static @Nullable Entry only(List<String> parts, List<Entry> candidates, Predicate<Entry> test) {
        Entry found = null;
        for (Entry entry : candidates) {
            if (test.test(entry)) {
                if (found != null && !found.column().equals(entry.column())) {
                    throw new SinterException(
                            "AMBIGUOUS_REFERENCE",
                            "More than one column is named `" + String.join(".", parts)
                                    + "`. Put its table's alias before it, or give the columns different names.");
                }
                found = entry;
            }
        }
        return found;
    }

    private List<Entry> named(String name) {
        if (byName == null) {
            byName = new HashMap<>();
            for (Entry entry : entries) {
                byName.computeIfAbsent(entry.name().toLowerCase(Locale.ROOT), key -> new ArrayList<>(1))
                        .add(entry);
            }
        }
        return byName.getOrDefault(name.toLowerCase(Locale.ROOT), List.of());
    }
}
