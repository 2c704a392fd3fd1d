package dev.sinter.engine.catalog;

import static dev.sinter.ErrorCondition.SCHEMA_NOT_FOUND;
import static dev.sinter.ErrorCondition.TABLE_OR_VIEW_NOT_FOUND;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.statement.RoutineDefinition;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.TableSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that has a name in a {@code Sinter} and in those derived from it. Thread-safe. */
public final class SessionCatalog {
    private final Formats formats;
    private final Guards guards;
    private final Warehouse warehouse;
    private final Map<ObjectName, Relation> relations = new ConcurrentHashMap<>();
    private final Map<ObjectName, Routine> routines = new ConcurrentHashMap<>();
    private final Map<ObjectName, Variable> variables = new ConcurrentHashMap<>();
    private final AtomicLong changes = new AtomicLong();

    /** A warehouse that is not set lies in {@code temporaryFolder} until this is closed. */
    public SessionCatalog(Formats formats, Guards guards, Settings settings, Path temporaryFolder) {
        this.formats = formats;
        this.guards = guards;
        this.warehouse =
                new Warehouse(new WarehouseRoot(settings.get(Setting.WAREHOUSE), temporaryFolder), formats, guards);
    }

    public Formats formats() {
        return formats;
    }

    public Guards guards() {
        return guards;
    }

    public Warehouse warehouse() {
        return warehouse;
    }

    /** Returns a number that grows with each change that this process makes. */
    public long changes() {
        return changes.get();
    }

    /** Notes that a table has another definition or other rows. */
    public void changed(ObjectName table) {
        uncache(view -> view.cached() != null && view.cached().sources().contains(table));
    }

    public void uncache(Predicate<Relation.View> which) {
        relations.replaceAll(
                (name, relation) -> relation instanceof Relation.View view && view.cached() != null && which.test(view)
                        ? new Relation.View(name, view.definition(), null)
                        : relation);
        changes.incrementAndGet();
    }

    /** Registers a table of the application's. With a dot in its name, it stands in for a table of a database. */
    public void register(String name, LazyTable table) {
        String lower = name.toLowerCase(Locale.ROOT);
        int dot = lower.lastIndexOf('.');
        put(
                new Relation.Registered(
                        new ObjectName(lower.substring(0, Math.max(dot, 0)), lower.substring(dot + 1)),
                        table,
                        new Object()),
                true);
    }

    /** Returns false, and changes nothing, if the name is taken and may not be. */
    public boolean put(Relation relation, boolean replaces) {
        boolean done =
                (replaces ? relations.put(relation.name(), relation) : relations.putIfAbsent(relation.name(), relation))
                        == null;
        if (done || replaces) {
            changed(relation.name());
        }
        return done || replaces;
    }

    /** Removes anything, with its data if it is a managed table. */
    public void drop(Relation relation) throws IOException {
        if (relation instanceof Relation.Stored table) {
            warehouse.drop(table);
        } else {
            relations.remove(relation.name());
        }
        changed(relation.name());
    }

    /** Returns what a name stands for in a query, but for a path. */
    public @Nullable Relation find(List<String> parts, Settings settings) {
        ObjectName temporary = ObjectName.temporary(parts);
        Relation found = temporary == null ? null : relations.get(temporary);
        if (found == null) {
            // The application may have registered a name with any number of dots.
            String dotted = String.join(".", parts).toLowerCase(Locale.ROOT);
            int dot = dotted.lastIndexOf('.');
            found = dot < 0 ? null : relations.get(new ObjectName(dotted.substring(0, dot), dotted.substring(dot + 1)));
        }
        ObjectName name = ObjectName.find(parts, settings);
        return found != null || name == null ? found : find(name, settings);
    }

    public @Nullable Relation find(ObjectName name, Settings settings) {
        Relation found = relations.get(name);
        return found != null || name.isTemporary()
                ? found
                : StorageErrors.named(() -> Optional.ofNullable(warehouse.table(name, settings)))
                        .orElse(null);
    }

    /** As {@link #find(List, Settings)}, but throws if there is nothing. */
    public Relation get(List<String> parts, Settings settings) {
        Relation found = find(parts, settings);
        if (found == null) {
            throw notFound(parts, settings);
        }
        return found;
    }

    /** Returns the files that a format's name and a path stand for, or null if the parts are not those. */
    public @Nullable Relation atPath(List<String> parts) {
        if (parts.size() != 2 || !formats.has(parts.get(0))) {
            return null;
        }
        Format format = formats.named(parts.get(0));
        TableSource source = new TableSource(guards.storageFor(parts.get(1)), parts.get(1));
        ObjectName name = ObjectName.ofPath(format.name(), parts.get(1));
        return new Relation.Registered(name, new LazyTable(settings -> formats.open(format, source, settings)), name);
    }

    public SinterException notFound(List<String> parts, Settings settings) {
        String name = String.join(".", parts).toLowerCase(Locale.ROOT);
        List<String> known = new ArrayList<>(
                relations.keySet().stream().map(ObjectName::toString).toList());
        ObjectName full = ObjectName.find(parts, settings);
        if (full != null) {
            StorageErrors.named(() -> warehouse.tableNames(full.database()))
                    .forEach(table -> known.add(parts.size() == 1 ? table : full.database() + "." + table));
        }
        return new SinterException(
                TABLE_OR_VIEW_NOT_FOUND,
                "There is no table `" + name + "`." + Suggestions.didYouMean(name, known)
                        + " Register or create it first."
                        + (parts.size() == 2 && !hasDatabase(parts.get(0).toLowerCase(Locale.ROOT))
                                ? " If the first part means a format, it is absent. " + formats.advice()
                                : ""));
    }

    /** Returns the views and registered tables of a database, or the temporary ones for an empty name. */
    public List<Relation> relationsIn(String database) {
        return relations.values().stream()
                .filter(relation -> relation.name().database().equals(database))
                .sorted(Comparator.comparing(relation -> relation.name().name()))
                .toList();
    }

    /** Returns the warehouse's databases, and those in which the application has registered tables. */
    public Set<String> databases() {
        Set<String> names = new TreeSet<>(StorageErrors.named(warehouse::databases));
        relations.keySet().stream().filter(name -> !name.isTemporary()).forEach(name -> names.add(name.database()));
        return names;
    }

    private boolean hasDatabase(String name) {
        return databases().contains(name);
    }

    /** Returns a database's name, or throws if there is no such database. */
    public String existing(String database) {
        if (!hasDatabase(database)) {
            throw new SinterException(
                    SCHEMA_NOT_FOUND,
                    "There is no database `" + database + "`." + Suggestions.didYouMean(database, databases())
                            + " Create it first.");
        }
        return database;
    }

    public @Nullable Routine routine(List<String> parts, Settings settings) {
        if (routines.isEmpty()) {
            return null;
        }
        ObjectName temporary = ObjectName.temporary(parts);
        ObjectName name = ObjectName.find(parts, settings);
        Routine found = temporary == null ? null : routines.get(temporary);
        return found != null || name == null ? found : routines.get(name);
    }

    public Map<ObjectName, Routine> routines() {
        return Collections.unmodifiableMap(routines);
    }

    /** Adds, replaces or with null removes a function. */
    public void setRoutine(ObjectName name, @Nullable RoutineDefinition definition) {
        routines.compute(name, (same, old) -> definition == null ? null : new Routine(name, definition, new Object()));
        changes.incrementAndGet();
    }

    public @Nullable Variable variable(List<String> parts) {
        ObjectName name = ObjectName.temporary(parts);
        return name == null ? null : variables.get(name);
    }

    public void setVariable(ObjectName name, Term value, ExpressionNode byDefault) {
        variables.put(name, new Variable(name, value, byDefault, new Object()));
        changes.incrementAndGet();
    }

    public void dropVariable(ObjectName name) {
        variables.remove(name);
        changes.incrementAndGet();
    }

    /** Deletes the tables of a warehouse that was not set. */
    public void close() {
        relations.clear();
        try {
            warehouse.close();
        } catch (IOException e) {
            throw StorageErrors.of(e);
        }
    }
}
