package dev.sinter.format.text;

import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FormatReader;
import dev.sinter.files.format.FormatWriter;
import dev.sinter.format.text.csv.CsvWriter;
import dev.sinter.format.text.csv.SparkCsvReader;
import dev.sinter.format.text.sheet.SheetReader;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.types.StructType;
import org.jspecify.annotations.Nullable;

/** The CSV format, for {@link java.util.ServiceLoader}. */
public final class CsvFormat extends TextFormat {
    /** Creates the provider. */
    public CsvFormat() {
        this(null);
    }

    private CsvFormat(@Nullable String chosenFor) {
        super(chosenFor, ".csv", ".tsv");
    }

    @Override
    public String name() {
        return "csv";
    }

    @Override
    public Format chosenFor(String location) {
        return new CsvFormat(location);
    }

    @Override
    protected FormatReader newReader(FileOptions options, FormatContext context) {
        options.ignore("quoteAll", "escapeQuotes");
        return chosenFor == null
                ? new SparkCsvReader(options, context.textConversions())
                : new SheetReader(options, context.textConversions());
    }

    @Override
    protected FormatWriter newWriter(StructType schema, FileOptions options, FormatContext context) {
        options.ignore("inferSchema", "mode", "multiLine");
        return new CsvWriter(schema, options, context.zone(), chosenFor);
    }
}
