package dev.sinter.engine.session;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.settings.Settings;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableSource;
import java.nio.file.FileSystems;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The registered tables, and the opening of those that SQL names by path. Thread-safe. */
final class Tables {
    private static final Pattern REMOTE_ADDRESS =
            Pattern.compile("(?!file:(/[^/]|//(localhost)?/))[a-zA-Z][\\w+.-]+:/");

    /** A table is opened under the settings of the statement that reads it. The last is kept, as it knows its schema. */
    private static final class Registered {
        private final Function<Settings, Table> open;
        private long number;
        private Map<String, String> settings = Map.of();
        private @Nullable Table table;

        Registered(Function<Settings, Table> open) {
            this.open = open;
        }

        synchronized Table under(Settings wanted) {
            if (table == null || !settings.equals(wanted.asMap())) {
                table = open.apply(wanted);
                settings = wanted.asMap();
            }
            return table;
        }
    }

    private final Formats formats;
    private final boolean allowPaths;
    private final boolean allowChanges;
    private final Map<String, Registered> registered = new ConcurrentHashMap<>();
    private long registrations;

    Tables(Formats formats, boolean allowPaths, boolean allowChanges) {
        this.formats = formats;
        this.allowPaths = allowPaths;
        this.allowChanges = allowChanges;
    }

    void register(String name, TableSource source, Settings settings) {
        register(name, formats.toRead(source), source, settings, true, new Cancellation());
    }

    void register(
            String name,
            Format format,
            TableSource source,
            Settings settings,
            boolean replaces,
            Cancellation cancellation) {
        Registered table = new Registered(values -> format.open(source, formats.under(values)));
        // A wrong path is reported now, and not by the first query.
        cancellation.interrupting(() -> table.under(settings).schema());
        add(name, table, replaces);
    }

    void register(String name, Table table) {
        add(name, new Registered(settings -> table), true);
    }

    private synchronized void add(String name, Registered table, boolean replaces) {
        if (!replaces && registered.containsKey(name.toLowerCase(Locale.ROOT))) {
            throw new SinterException(
                    "TEMP_TABLE_OR_VIEW_ALREADY_EXISTS",
                    "There is a table `" + name + "`. Choose another name, or write CREATE OR REPLACE.");
        }
        table.number = ++registrations;
        registered.put(name.toLowerCase(Locale.ROOT), table);
    }

    /** Returns how many times a table has been registered. */
    synchronized long registrations() {
        return registrations;
    }

    /** Returns the names of the tables that came after so many registrations. */
    Set<String> registeredAfter(long count) {
        return registered.entrySet().stream()
                .filter(entry -> entry.getValue().number > count)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    List<String> names() {
        return registered.keySet().stream().sorted().toList();
    }

    Table named(String name, Settings settings) {
        Registered table = registered.get(name.toLowerCase(Locale.ROOT));
        if (table == null) {
            throw new SinterException(
                    "TABLE_OR_VIEW_NOT_FOUND",
                    "There is no table `" + name + "`." + Suggestions.didYouMean(name, registered.keySet())
                            + " Register it first."
                            + (name.contains(".")
                                    ? " If the first part means a format, it is absent. " + formats.advice()
                                    : ""));
        }
        return table.under(settings);
    }

    void checkChangesAllowed() {
        if (!allowChanges) {
            throw new SinterException(
                    "CHANGES_NOT_ALLOWED", "Statements may only read here. Call allowChanges(true) on the builder.");
        }
    }

    Table atPath(String formatName, String path, Settings settings) {
        return open(formatName, sourceAt(path), settings);
    }

    /** Returns the source at a path that SQL names. */
    TableSource sourceAt(String path) {
        if (!allowPaths) {
            throw new SinterException(
                    "PATH_ACCESS_DENIED",
                    "SQL may not name files here. Register `" + path
                            + "` as a table, or call allowPaths(true) on the builder.");
        }
        if (REMOTE_ADDRESS.matcher(path).lookingAt()) {
            throw new SinterException(
                    "UNSUPPORTED_FEATURE",
                    "SQL names only local files, and " + path
                            + " is not one. Register a Path or a Storage that reaches it.");
        }
        return new TableSource(Storage.of(FileSystems.getDefault()), path);
    }

    Table open(String formatName, TableSource source, Settings settings) {
        return formats.named(formatName).open(source, formats.under(settings));
    }

    Formats formats() {
        return formats;
    }
}
