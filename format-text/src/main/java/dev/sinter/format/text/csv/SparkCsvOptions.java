package dev.sinter.format.text.csv;

import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FileRange;
import dev.sinter.format.text.io.Malformed;
import dev.sinter.format.text.io.Mode;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.format.text.io.TextLayout;
import dev.sinter.format.text.io.TimePatterns;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Spark's options for reading CSV.
 *
 * @param emptyValue what a cell of two quotes stands for
 * @param prunes whether the cells after the last needed one are left unread, and so uncounted
 */
record SparkCsvOptions(
        TextLayout layout,
        CsvSyntax syntax,
        Malformed malformed,
        boolean multiLine,
        char comment,
        boolean hasHeader,
        boolean checksHeader,
        boolean infersTypes,
        boolean prefersDate,
        boolean prunes,
        String nullValue,
        String emptyValue,
        Map<String, Double> nonFinite,
        TimePatterns patterns) {

    static SparkCsvOptions of(FileOptions options) {
        boolean multiLine = options.flag("multiLine", false);
        Map<String, Double> nonFinite = new HashMap<>();
        nonFinite.put(options.text("positiveInf").orElse("Inf"), Double.POSITIVE_INFINITY);
        nonFinite.put(options.text("negativeInf").orElse("-Inf"), Double.NEGATIVE_INFINITY);
        nonFinite.put(options.text("nanValue").orElse("NaN"), Double.NaN);
        return new SparkCsvOptions(
                TextLayout.of(options, false),
                CsvSyntax.of(options, false, false).forReading(options, multiLine),
                Malformed.of(options, Mode.PERMISSIVE),
                multiLine,
                CsvSyntax.character(options, "comment", CsvSyntax.NONE),
                options.flag("header", false),
                !options.flag("enforceSchema", true),
                options.flag("inferSchema", false),
                options.flag("preferDate", true),
                options.flag("columnPruning", !multiLine),
                options.text("nullValue").orElse(""),
                options.text("emptyValue").orElse(""),
                Map.copyOf(nonFinite),
                TimePatterns.of(options));
    }

    Records records(TextInput input, FileRange range) throws IOException {
        return input.records(
                multiLine ? new QuotedFraming(syntax, input.lineEnds(), comment) : input.lineEnds(), range);
    }

    Cells newCells() {
        return new Cells(syntax, !multiLine);
    }

    /** Returns whether a record is blank, or a comment. */
    boolean skips(Records record) {
        return (multiLine ? record.length() == 0 : record.isBlank())
                || (comment != CsvSyntax.NONE && record.bytes()[record.start()] == comment);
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
