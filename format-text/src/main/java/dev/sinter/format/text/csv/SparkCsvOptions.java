package dev.sinter.format.text.csv;

import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FileRange;
import dev.sinter.format.text.io.MalformedRecordOptions;
import dev.sinter.format.text.io.ParseMode;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.format.text.io.TextLayout;
import dev.sinter.format.text.io.TimePatterns;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Spark's options for reading CSV.
 *
 * @param emptyValue what a cell of two quotes stands for
 * @param prunes whether the cells after the last needed one are left unread, and so uncounted
 * @param spellings the options that say how values are written
 */
record SparkCsvOptions(
        TextLayout layout,
        CsvDialect dialect,
        MalformedRecordOptions malformed,
        boolean multiLine,
        char comment,
        boolean hasHeader,
        boolean checksHeader,
        boolean infersTypes,

        boolean prunes,
        String nullValue,
        String emptyValue,
        Map<String, String> spellings) {

    static SparkCsvOptions of(FileOptions options) {
        boolean multiLine = options.flag("multiLine", false);
        Map<String, String> spellings = new HashMap<>();
        for (String key : List.of("positiveInf", "negativeInf", "nanValue")) {
            options.text(key).ifPresent(word -> spellings.put(key, word));
        }
        spellings.put("preferDate", String.valueOf(options.flag("preferDate", true)));
        TimePatterns.of(options).addTo(spellings);
        return new SparkCsvOptions(
                TextLayout.of(options, false),
                CsvDialect.of(options, false, false).forReading(options, multiLine),
                MalformedRecordOptions.of(options, ParseMode.PERMISSIVE),
                multiLine,
                CsvDialect.character(options, "comment", CsvDialect.NONE),
                options.flag("header", false),
                !options.flag("enforceSchema", true),
                options.flag("inferSchema", false),
                options.flag("columnPruning", !multiLine),
                options.text("nullValue").orElse(""),
                options.text("emptyValue").orElse(""),
                Map.copyOf(spellings));
    }

    Records records(TextInput input, FileRange range) throws IOException {
        return input.records(
                multiLine ? new QuotedFraming(dialect, input.lineEnds(), comment) : input.lineEnds(), range);
    }

    Cells newCells() {
        return new Cells(dialect, !multiLine);
    }

    /** Returns whether a record is blank, or a comment. */
    boolean skips(Records record) {
        return (multiLine ? record.length() == 0 : record.isBlank())
                || (comment != CsvDialect.NONE && record.bytes()[record.start()] == comment);
    }

    /** Moves to the next record that is not skipped, and returns false if there is none. */
    boolean nextRow(Records records) throws IOException {
        boolean found = records.next();
        while (found && skips(records)) {
            found = records.next();
        }
        return found;
    }
}
