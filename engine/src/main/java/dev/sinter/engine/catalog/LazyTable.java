package dev.sinter.engine.catalog;

import dev.sinter.engine.settings.Settings;
import dev.sinter.spi.format.Table;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A table that is opened under the settings of the statement that reads it. The last is kept, as it knows its files. */
public final class LazyTable {
    private final Function<Settings, Table> open;
    private Map<String, String> settings = Map.of();
    private @Nullable Table table;

    public LazyTable(Function<Settings, Table> open) {
        this.open = open;
    }

    public synchronized Table under(Settings wanted) {
        if (table == null || !settings.equals(wanted.asMap())) {
            table = open.apply(wanted);
            settings = wanted.asMap();
        }
        return table;
    }
}
