package dev.sinter.format.orc;

import dev.sinter.format.orc.table.OrcSettings;
import dev.sinter.format.orc.table.OrcTable;
import dev.sinter.format.orc.write.OrcWriter;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.RowWriter;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.OutputStream;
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
        return OrcSettings.DEFAULTS;
    }

    @Override
    public Table open(Storage storage, String location, Map<String, String> settings) {
        return new OrcTable(storage, location, OrcSettings.of(settings));
    }

    @Override
    public RowWriter newWriter(StructType schema, OutputStream out, Map<String, String> settings) throws IOException {
        return OrcWriter.create(schema, out, OrcSettings.of(settings).codec());
    }
}
