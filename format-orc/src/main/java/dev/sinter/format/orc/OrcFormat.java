package dev.sinter.format.orc;

import dev.sinter.files.FileFormat;
import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FormatReader;
import dev.sinter.files.format.FormatWriter;
import dev.sinter.format.orc.scan.OrcReader;
import dev.sinter.format.orc.write.OrcWriter;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.types.StructType;
import java.util.Map;

/** The ORC format, for {@link java.util.ServiceLoader}. */
public final class OrcFormat extends FileFormat {
    private static final String NESTED_IN_BATCHES = "spark.sql.orc.enableNestedColumnVectorizedReader";
    private static final String CODEC = "spark.sql.orc.compression.codec";
    private static final Map<String, String> SETTINGS = Map.of(
            "spark.sql.orc.mergeSchema",
            "true",
            "spark.sql.orc.filterPushdown",
            "true",
            NESTED_IN_BATCHES,
            "true",
            CODEC,
            "zstd");

    /** Creates the provider. */
    public OrcFormat() {}

    @Override
    public String name() {
        return "orc";
    }

    @Override
    public Map<String, String> settings() {
        return SETTINGS;
    }

    @Override
    protected FormatReader newReader(FileOptions options, FormatContext context) {
        options.ignore("compression", "orc.compress");
        return new OrcReader(Boolean.parseBoolean(context.setting(NESTED_IN_BATCHES)), false);
    }

    @Override
    protected FormatWriter newWriter(StructType schema, FileOptions options, FormatContext context) {
        String codec =
                options.text("compression").orElse(options.text("orc.compress").orElse(context.setting(CODEC)));
        return new OrcWriter(schema, codec);
    }
}
