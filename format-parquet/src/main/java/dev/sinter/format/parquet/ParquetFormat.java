package dev.sinter.format.parquet;

import static dev.sinter.ErrorCondition.INVALID_CONF_VALUE;

import dev.sinter.SinterException;
import dev.sinter.files.FileFormat;
import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FormatReader;
import dev.sinter.files.format.FormatWriter;
import dev.sinter.format.parquet.file.Footer;
import dev.sinter.format.parquet.scan.ParquetDataFile;
import dev.sinter.format.parquet.schema.ReadOptions;
import dev.sinter.format.parquet.schema.Rebase;
import dev.sinter.format.parquet.write.ParquetWriter;
import dev.sinter.format.parquet.write.WriteOptions;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.types.StructType;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The Parquet format, for {@link java.util.ServiceLoader}. */
public final class ParquetFormat extends FileFormat {
    private static final String CODEC = "spark.sql.parquet.compression.codec";
    private static final String BINARY_AS_STRING = "spark.sql.parquet.binaryAsString";
    private static final String NANOS_AS_LONG = "spark.sql.legacy.parquet.nanosAsLong";
    private static final String DATETIME_REBASE = "spark.sql.parquet.datetimeRebaseModeInRead";
    private static final String INT96_REBASE = "spark.sql.parquet.int96RebaseModeInRead";
    private static final Map<String, String> SETTINGS = Map.of(
            "spark.sql.parquet.mergeSchema",
            "true",
            "spark.sql.parquet.filterPushdown",
            "true",
            CODEC,
            "snappy",
            BINARY_AS_STRING,
            "false",
            NANOS_AS_LONG,
            "false",
            DATETIME_REBASE,
            "CORRECTED",
            INT96_REBASE,
            "CORRECTED");

    /** Creates the provider. */
    public ParquetFormat() {}

    @Override
    public String name() {
        return "parquet";
    }

    @Override
    public boolean ownsName(String fileName) {
        return Stream.of(".parquet", ".parq", ".pq").anyMatch(fileName.toLowerCase(Locale.ROOT)::endsWith);
    }

    @Override
    public Map<String, String> settings() {
        return SETTINGS;
    }

    @Override
    protected FormatReader newReader(FileOptions options, FormatContext context) {
        options.ignore(WriteOptions.KEYS.toArray(String[]::new));
        ReadOptions read = new ReadOptions(
                Boolean.parseBoolean(context.setting(BINARY_AS_STRING)),
                Boolean.parseBoolean(context.setting(NANOS_AS_LONG)),
                rebaseMode(options, "datetimeRebaseMode", DATETIME_REBASE, context),
                rebaseMode(options, "int96RebaseMode", INT96_REBASE, context));
        return input -> new ParquetDataFile(Footer.read(input, read));
    }

    @Override
    protected FormatWriter newWriter(StructType schema, FileOptions options, FormatContext context) {
        return new ParquetWriter(schema, WriteOptions.of(options, context.setting(CODEC)));
    }

    private static Rebase.Mode rebaseMode(FileOptions options, String option, String setting, FormatContext context) {
        Optional<String> given = options.text(option);
        String value = given.orElse(context.setting(setting));
        for (Rebase.Mode mode : Rebase.Mode.values()) {
            if (mode.name().equalsIgnoreCase(value.strip())) {
                return mode;
            }
        }
        String advice = "Give CORRECTED, LEGACY or EXCEPTION.";
        throw given.isPresent()
                ? options.invalid(option, advice)
                : new SinterException(INVALID_CONF_VALUE, setting + " cannot be " + value + ". " + advice);
    }
}
