package dev.sinter.format.text.csv;

import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import dev.sinter.files.format.FileOptions;
import java.util.List;
import java.util.Optional;

/**
 * How the cells of a record are set apart.
 *
 * @param quote {@link #NONE} if nothing is quoted
 * @param escape what stands before a quote within quotes
 */
public record CsvDialect(
        String separator,
        char quote,
        char escape,
        boolean trimsLeading,
        boolean trimsTrailing,
        UnescapedQuoteHandling strayQuotes) {

    public static final char NONE = '\0';

    /** The defaults for people are RFC 4180's quotes, no blanks around a cell, and an error for a stray quote. */
    public static CsvDialect of(FileOptions options, boolean forPeople, boolean trims) {
        char quote = character(options, "quote", '"');
        return new CsvDialect(
                separatorOf(options).orElse(","),
                quote,
                character(options, "escape", forPeople ? quote : '\\'),
                options.flag("ignoreLeadingWhiteSpace", trims),
                options.flag("ignoreTrailingWhiteSpace", trims),
                forPeople ? UnescapedQuoteHandling.RAISE_ERROR : UnescapedQuoteHandling.STOP_AT_DELIMITER);
    }

    public static Optional<String> separatorOf(FileOptions options) {
        Optional<String> alias = options.text("delimiter");
        String key = options.text("sep").isPresent() ? "sep" : "delimiter";
        return options.text("sep").or(() -> alias).map(given -> {
            String separator = given.replace("\\t", "\t").replace("\\u0000", "\0");
            if (separator.isEmpty() || separator.replace("\\\\", "").matches("(?s).*[\\\\\r\n].*")) {
                throw options.invalid(
                        key, "Give characters other than line ends, with \\t for a tab and \\\\ for a backslash.");
            }
            return separator.replace("\\\\", "\\");
        });
    }

    /** Reads an option that is one character, or empty for {@link #NONE}. */
    public static char character(FileOptions options, String key, char byDefault) {
        String given = options.text(key).orElse(String.valueOf(byDefault));
        if (given.length() > 1 || (given.length() == 1 && given.charAt(0) >= 0x80)) {
            throw options.invalid(key, "Give one ASCII character.");
        }
        return given.isEmpty() ? NONE : given.charAt(0);
    }

    public CsvDialect withSeparator(String other) {
        return new CsvDialect(other, quote, escape, trimsLeading, trimsTrailing, strayQuotes);
    }

    /** Returns this dialect under the option for stray quotes. */
    public CsvDialect forReading(FileOptions options, boolean multiLine) {
        String key = "unescapedQuoteHandling";
        String name = options.text(key).orElse(strayQuotes.name());
        // The others let a stray quote change where a record ends.
        List<UnescapedQuoteHandling> choices = multiLine
                ? List.of(UnescapedQuoteHandling.STOP_AT_DELIMITER, UnescapedQuoteHandling.RAISE_ERROR)
                : List.of(UnescapedQuoteHandling.values());
        UnescapedQuoteHandling chosen = choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> options.invalid(key, "Choose from " + choices + "."));
        return new CsvDialect(separator, quote, escape, trimsLeading, trimsTrailing, chosen);
    }

    /** Returns univocity's settings for reading one record at a time. */
    public CsvParserSettings newSettings() {
        CsvParserSettings settings = new CsvParserSettings();
        settings.getFormat().setDelimiter(separator);
        settings.getFormat().setQuote(quote);
        settings.getFormat().setQuoteEscape(escape);
        settings.getFormat().setLineSeparator("\n");
        settings.setIgnoreLeadingWhitespaces(trimsLeading);
        // If it trims only the ends, it loses the separator after a blank cell. Cells then does the trimming.
        settings.setIgnoreTrailingWhitespaces(trimsTrailing && trimsLeading);
        settings.setUnescapedQuoteHandling(strayQuotes);
        settings.setNormalizeLineEndingsWithinQuotes(false);
        settings.setCommentProcessingEnabled(false);
        settings.setSkipEmptyLines(false);
        settings.setEmptyValue("");
        settings.setMaxColumns(Cells.MAX_CELLS + 1);
        settings.setMaxCharsPerColumn(-1);
        settings.setInputBufferSize(1 << 10);
        settings.setReadInputOnSeparateThread(false);
        settings.setErrorContentLength(0);
        return settings;
    }
}
