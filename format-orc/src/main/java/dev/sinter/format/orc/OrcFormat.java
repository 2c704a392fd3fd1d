package dev.sinter.format.orc;

import dev.sinter.format.orc.table.OrcTable;
import dev.sinter.format.orc.table.ReadSettings;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import java.util.Map;

/** The ORC format, for {@link java.util.ServiceLoader}. */
public final class OrcFormat implements Format {
    /** Creates the provider. */
    public OrcFormat() {}

    @Override
    public String name() {
        return "orc";
    }

    @Override
    public Map<String, String> settings() {
        return ReadSettings.DEFAULTS;
    }

    @Override
    public Table open(Storage storage, String location, Map<String, String> settings) {
        return new OrcTable(storage, location, ReadSettings.of(settings));
    }
}
