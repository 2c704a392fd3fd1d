package dev.sinter.engine.session;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.settings.Settings;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import java.nio.file.FileSystems;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The registered tables, and the opening of those that SQL names by path. Thread-safe. */
final class Tables {
    private static final String DEFAULT_FORMAT = "orc";

    /** A table is opened under the settings of the statement that reads it. The last is kept, as it knows its schema. */
    private static final class Registered {
        private final Function<Map<String, String>, Table> open;
        private Map<String, String> settings = Map.of();
        private @Nullable Table table;

        Registered(Function<Map<String, String>, Table> open) {
            this.open = open;
        }

        synchronized Table under(Settings wanted) {
            if (table == null || !settings.equals(wanted.asMap())) {
                table = open.apply(wanted.asMap());
                settings = wanted.asMap();
            }
            return table;
        }
    }

    private final Map<String, Format> formats;
    private final boolean allowPaths;
    private final Map<String, Registered> registered = new ConcurrentHashMap<>();

    Tables(Map<String, Format> formats, boolean allowPaths) {
        this.formats = formats;
        this.allowPaths = allowPaths;
    }

    void register(String name, Storage storage, String location, Settings settings) {
        Format format = defaultFormat();
        Registered table = new Registered(values -> format.open(storage, location, values));
        // A wrong path is reported now, and not by the first query.
        table.under(settings).schema();
        registered.put(name.toLowerCase(Locale.ROOT), table);
    }

    void register(String name, Table table) {
        registered.put(name.toLowerCase(Locale.ROOT), new Registered(settings -> table));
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
                            + " Register it first.");
        }
        return table.under(settings);
    }

    Table atPath(String formatName, String path, Settings settings) {
        if (!allowPaths) {
            throw new SinterException(
                    "PATH_ACCESS_DENIED",
                    "SQL may not name files here. Register `" + path
                            + "` as a table, or call allowPaths(true) on the builder.");
        }
        return format(formatName).open(Storage.of(FileSystems.getDefault()), path, settings.asMap());
    }

    Format defaultFormat() {
        return format(DEFAULT_FORMAT);
    }

    Format format(String name) {
        Format format = formats.get(name);
        if (format == null) {
            throw new SinterException(
                    "DATA_SOURCE_NOT_FOUND",
                    "There is no format " + name + ". Present: "
                            + (formats.isEmpty() ? "none" : String.join(", ", formats.keySet()))
                            + ". To read ORC, add the artifact dev.sinter:sinter-format-orc.");
        }
        return format;
    }
}
