package dev.sinter.format.text.sheet;

import dev.sinter.SinterException;
import dev.sinter.files.format.FileOptions;
import dev.sinter.files.schema.NestedTypes;
import dev.sinter.format.text.csv.CsvDialect;
import dev.sinter.format.text.io.ParseMode;
import dev.sinter.format.text.io.SchemaChecks;
import dev.sinter.format.text.io.TextLayout;
import dev.sinter.format.text.io.TimePatterns;
import dev.sinter.types.StructType;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The options for a CSV file that its ending chose. Each that is null is found out from the file.
 *
 * @param skippedRows how many records come before the table
 * @param footerRows how many come after it, not counting blank ones
 * @param columnTypes the columns whose types are not inferred
 */
record SheetOptions(
        TextLayout layout,
        CsvDialect dialect,
        boolean hasSeparator,
        ParseMode mode,
        char comment,
        @Nullable Boolean hasHeader,
        @Nullable Integer skippedRows,
        @Nullable Integer footerRows,
        boolean infersTypes,
        StructType columnTypes,
        String nullValue,
        @Nullable NumberNotation numbers,
        TimePatterns patterns) {

    static SheetOptions of(FileOptions options) {
        if (!options.flag("multiLine", true)) {
            throw options.invalid("multiLine", "Here a line end within quotes is always part of the cell.");
        }
        return new SheetOptions(
                TextLayout.of(options, true),
                CsvDialect.of(options, true, true).forReading(options, true),
                CsvDialect.separatorOf(options).isPresent(),
                ParseMode.of(options, ParseMode.FAILFAST),
                CsvDialect.character(options, "comment", CsvDialect.NONE),
                options.text("header")
                        .map(given -> options.flag("header", true))
                        .orElse(null),
                count(options, "skipRows"),
                count(options, "skipFooter"),
                options.flag("inferSchema", true),
                columnTypes(options),
                options.text("nullValue").orElse(""),
                options.text("decimalSeparator")
                        .map(mark -> NumberNotation.withMark(mark)
                                .orElseThrow(() -> options.invalid("decimalSeparator", "Give a point or a comma.")))
                        .orElse(null),
                TimePatterns.of(options));
    }

    private static @Nullable Integer count(FileOptions options, String key) {
        Optional<String> given = options.text(key);
        if (given.isPresent() && !given.get().matches("\\d{1,6}")) {
            throw options.invalid(key, "Give a number of rows, below a million.");
        }
        return given.map(Integer::valueOf).orElse(null);
    }

    private static StructType columnTypes(FileOptions options) {
        StructType types;
        try {
            types = options.text("columnTypes").map(StructType::parse).orElse(StructType.of());
        } catch (SinterException notDdl) {
            throw options.invalid("columnTypes", "Give names and types, such as 'zip STRING, price DECIMAL(9, 2)'.");
        }
        SchemaChecks.requireTypes(
                "csv", types, type -> !NestedTypes.isNested(type), "Read it as a string, and use from_json.");
        return types;
    }
}
