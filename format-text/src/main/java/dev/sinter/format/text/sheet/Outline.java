package dev.sinter.format.text.sheet;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import dev.sinter.format.text.csv.CsvDialect;
import dev.sinter.format.text.infer.Sighting;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.TextInput;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a sheet starts: its separator, and where its table does.
 *
 * @param titles how many records that are not empty were taken for a title
 * @param isSetOff whether an empty row or padding sets the title off from the table
 * @param first the table's first record, or null if there is none
 * @param isRegular whether that has several cells, and most of the next records have as many
 */
record Outline(
        CsvDialect dialect,
        int titles,
        boolean isSetOff,
        @Nullable FirstRecord first,
        boolean isRegular) {
    record FirstRecord(Sighting text, List<String> cells, boolean isQuoted) {}

    private static final char[] SEPARATORS = {',', ';', '\t', '|'};
    private static final int MAX_TITLES = 10;
    private static final int SAMPLED_ROWS = 20;

    /**
     * Takes the separator that univocity detects, unless another gives a regular table where that does not, or one that
     * starts sooner: a title, or decimal commas, can mislead it.
     */
    static Outline of(TextInput input, SheetOptions options) throws IOException {
        if (options.hasSeparator()) {
            return under(options.dialect(), input, options);
        }
        String detected = detect(input.sample(), options.dialect());
        Outline best = under(options.dialect().withSeparator(detected), input, options);
        for (char separator : SEPARATORS) {
            if (!(best.isRegular && best.titles == 0)) {
                Outline other = under(options.dialect().withSeparator(String.valueOf(separator)), input, options);
                best = other.isBetterThan(best) ? other : best;
            }
        }
        return best.width() > 1 ? best : under(options.dialect(), input, options);
    }

    private static String detect(byte[] sample, CsvDialect dialect) {
        CsvParserSettings settings = dialect.newSettings();
        settings.setDelimiterDetectionEnabled(true, SEPARATORS);
        settings.setLineSeparatorDetectionEnabled(true);
        settings.setInputBufferSize(sample.length + 1);
        CsvParser parser = new CsvParser(settings);
        parser.beginParsing(new StringReader(Bytes.text(sample, 0, sample.length)));
        String detected = parser.getDetectedFormat().getDelimiterString();
        parser.stopParsing();
        return String.valueOf(SEPARATORS).contains(detected) ? detected : dialect.separator();
    }

    private boolean isBetterThan(Outline other) {
        if (isRegular != other.isRegular) {
            return isRegular;
        }
        return isRegular ? titles < other.titles : width() > other.width();
    }

    int width() {
        return first == null ? 0 : first.cells.size();
    }

    private static Outline under(CsvDialect dialect, TextInput input, SheetOptions options) throws IOException {
        if (options.skippedRows() == null && !Boolean.FALSE.equals(options.hasHeader())) {
            Outline titled = read(dialect, input, options, MAX_TITLES);
            if (titled.isRegular || titled.titles == 0) {
                return titled;
            }
        }
        return read(dialect, input, options, 0);
    }

    private static Outline read(CsvDialect dialect, TextInput input, SheetOptions options, int maxTitles)
            throws IOException {
        try (SheetRecords sheet = new SheetRecords(input, dialect, options.comment(), input.whole())) {
            for (int left = Objects.requireNonNullElse(options.skippedRows(), 0); left > 0 && sheet.records.next(); ) {
                left--;
            }
            int titles = 0;
            boolean isSetOff = false;
            while (sheet.records.next()) {
                if (sheet.isEmpty()) {
                    isSetOff = true;
                    continue;
                }
                List<String> cells = sheet.split() ? sheet.cells.texts() : List.of("");
                if (titles < maxTitles && cells.stream().skip(1).allMatch(String::isEmpty)) {
                    titles++;
                    isSetOff = cells.size() > 1 || cells.get(0).startsWith("sep=");
                    continue;
                }
                Records record = sheet.records;
                FirstRecord first = new FirstRecord(
                        Sighting.of(record.offset(), record.bytes(), record.start(), record.length()),
                        cells,
                        record.bytes()[record.start()] == dialect.quote());
                return new Outline(
                        dialect, titles, isSetOff, first, cells.size() > 1 && mostlyHave(cells.size(), sheet, titles));
            }
            return new Outline(dialect, titles, isSetOff, null, false);
        }
    }

    /** Under a title, a record alone is no table. */
    private static boolean mostlyHave(int width, SheetRecords sheet, int titles) throws IOException {
        int rows = 0;
        int alike = 0;
        for (; rows < SAMPLED_ROWS && sheet.nextRow(); rows++) {
            alike += sheet.split() && sheet.cells.count() == width ? 1 : 0;
        }
        return rows == 0 ? titles == 0 : 2 * alike > rows;
    }
}
