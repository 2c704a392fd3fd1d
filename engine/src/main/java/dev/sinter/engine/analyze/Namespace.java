package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.AMBIGUOUS_REFERENCE;

import dev.sinter.SinterException;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.term.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The columns of a relation as SQL names them. */
final class Namespace {
    static final Namespace EMPTY = new Namespace(List.of());

    /** What reaches a column, besides {@code table.*}. */
    enum Reach {
        /** Its name, and {@code *}. */
        NAME,
        /** Only its qualified name, as for the two sides of a column in {@code USING}. */
        QUALIFIED_NAME,
        /** Only {@code *}. It repeated an earlier column until a union gave it other values, and the name is that one's. */
        STAR,
        /** Only its name, where no other column has that, and not even {@code table.*}. */
        METADATA
    }

    /**
     * One name of a column.
     *
     * @param qualifier the alias of its table, if any
     */
    record Entry(@Nullable Qualifier qualifier, String name, Column column, Reach reach) {
        static Entry of(@Nullable Qualifier qualifier, Column column) {
            return new Entry(qualifier, column.name(), column, Reach.NAME);
        }

        Entry withColumn(Column other) {
            return new Entry(qualifier, name, other, reach);
        }

        boolean hidden() {
            return reach == Reach.QUALIFIED_NAME || reach == Reach.METADATA;
        }

        /** Returns a key that is equal for the entries that give one column one name. */
        Object identity() {
            return List.of(column, name.toLowerCase(Locale.ROOT));
        }

        boolean isQualifiedBy(Reference name, int parts) {
            return qualifier != null && qualifier.starts(name, parts);
        }

        Entry withReach(Reach other) {
            return new Entry(qualifier, name, column, other);
        }
    }

    /** The entry that a dotted name starts with, and how many of its parts that took. */
    record Match(Entry entry, int parts) {}

    private final List<Entry> entries;
    private @Nullable Map<String, List<Entry>> byName;

    Namespace(List<Entry> entries) {
        this.entries = entries;
    }

    static Namespace of(@Nullable String alias, List<Column> columns) {
        Qualifier qualifier = Qualifier.of(alias);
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

    List<Entry> metadata() {
        return entries.stream().filter(entry -> entry.reach() == Reach.METADATA).toList();
    }

    /** Returns the visible names, for as many other columns. */
    Namespace over(List<Column> columns) {
        Set<Object> seen = new HashSet<>();
        List<Entry> moved = new ArrayList<>();
        for (Entry entry : visible()) {
            Reach reach = seen.add(entry.identity()) ? entry.reach() : Reach.STAR;
            moved.add(new Entry(entry.qualifier(), entry.name(), columns.get(moved.size()), reach));
        }
        return new Namespace(moved);
    }

    Namespace plus(Namespace other) {
        return new Namespace(Lists.concat(entries, other.entries));
    }

    /** Finds the column that a name starts with, or returns null. Throws if it could be either of two. */
    @Nullable
    Match find(Reference name) {
        for (int at = Math.min(name.parts().size() - 1, Qualifier.MAX_PARTS); at > 0; at--) {
            int before = at;
            Entry qualified = only(name, at, entry -> entry.isQualifiedBy(name, before));
            if (qualified != null) {
                return new Match(qualified, at + 1);
            }
        }
        Entry plain = only(name, 0, entry -> entry.reach() != Reach.QUALIFIED_NAME);
        return plain == null ? null : new Match(plain, 1);
    }

    private @Nullable Entry only(Reference name, int at, Predicate<Entry> test) {
        List<Entry> candidates = named(name.parts().get(at));
        Predicate<Entry> fits = test.and(entry -> name.hasAt(at, entry.name()));
        Entry ordinary = onlyOf(name, candidates, fits.and(entry -> entry.reach() != Reach.METADATA));
        return ordinary != null ? ordinary : onlyOf(name, candidates, fits);
    }

    private static @Nullable Entry onlyOf(Reference name, List<Entry> candidates, Predicate<Entry> test) {
        Entry found = null;
        for (Entry entry : candidates) {
            if (entry.reach() != Reach.STAR && test.test(entry)) {
                if (found != null && !found.column().equals(entry.column())) {
                    throw new SinterException(
                            AMBIGUOUS_REFERENCE,
                            "More than one column is named `" + name
                                    + "`. Put its table's alias before it, or give the columns different names.");
                }
                found = entry;
            }
        }
        return found;
    }

    /** Returns what a column is called here, for a message. */
    String nameOf(Column column) {
        return entries.stream()
                .filter(entry -> entry.column().equals(column))
                .map(Entry::name)
                .findFirst()
                .orElse(column.name());
    }

    boolean has(String name) {
        return !named(name).isEmpty();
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
