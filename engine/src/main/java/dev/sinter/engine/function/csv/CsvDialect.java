package dev.sinter.engine.function.csv;

import static dev.sinter.ErrorCondition.OPTION_VALUE_EXCEEDS_ONE_CHARACTER;

import com.univocity.parsers.csv.CsvFormat;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import dev.sinter.SinterException;
import dev.sinter.engine.function.document.TextOptions;
import java.util.Arrays;

/** How the options say that cells are set apart, and univocity set up for that. */
record CsvDialect(TextOptions options) {
    static final char NONE = '\0';

    private static final String ESCAPES = "trbf\"'\\";
    private static final String ESCAPED = "\t\r\b\f\"'\\";
    private static final int DEFAULT_MAX_COLUMNS = 20_480;

    /** A line end that no text has, so that one record may hold any other. */
    private static final char NO_LINE_END = '\uFFFF';

    String separator() {
        String key = options.text("sep").isPresent() ? "sep" : "delimiter";
        String given = options.text(key, ",").replace("\\u0000", "\0");
        StringBuilder separator = new StringBuilder();
        for (int at = 0; at < given.length(); at++) {
            char next = given.charAt(at);
            int escape = next == '\\' && ++at < given.length() ? ESCAPES.indexOf(given.charAt(at)) : -1;
            if (next == '\\' && escape < 0) {
                throw options.invalid(key, "Write \\t for a tab and \\\\ for a backslash.");
            }
            separator.append(escape < 0 ? next : ESCAPED.charAt(escape));
        }
        if (separator.isEmpty()) {
            throw options.invalid(key, "Give at least one character.");
        }
        return separator.toString();
    }

    char quote() {
        return character("quote", '"');
    }

    char comment() {
        return character("comment", NONE);
    }

    String nullValue() {
        return options.text("nullValue", "");
    }

    String emptyValue() {
        return options.text("emptyValue", "");
    }

    boolean trims() {
        return options.flag("ignoreLeadingWhiteSpace", false) || options.flag("ignoreTrailingWhiteSpace", false);
    }

    int maxColumns() {
        return count("maxColumns", DEFAULT_MAX_COLUMNS);
    }

    int maxCharsPerColumn() {
        return count("maxCharsPerColumn", -1);
    }

    boolean quotesAll() {
        return options.flag("quoteAll", false);
    }

    private char character(String key, char byDefault) {
        String given = options.text(key, String.valueOf(byDefault));
        if (given.length() > 1) {
            throw new SinterException(
                    OPTION_VALUE_EXCEEDS_ONE_CHARACTER,
                    "The option " + key + " is '" + given + "'. Give one character.");
        }
        return given.isEmpty() ? NONE : given.charAt(0);
    }

    /** univocity takes the memory for these limits at once, so they are bounded. */
    private int count(String key, int byDefault) {
        String given = options.text(key, String.valueOf(byDefault));
        if (!given.matches("[1-9]\\d{0,5}") && !given.equals(String.valueOf(byDefault))) {
            throw options.invalid(key, "Give a number from 1 to 999999.");
        }
        return Integer.parseInt(given);
    }

    private void describe(CsvFormat format) {
        format.setDelimiter(separator());
        format.setQuote(quote());
        format.setQuoteEscape(character("escape", '\\'));
        if (!options.text("charToEscapeQuoteEscaping", "").isEmpty()) {
            format.setCharToEscapeQuoteEscaping(character("charToEscapeQuoteEscaping", NONE));
        }
        if (comment() != NONE) {
            format.setComment(comment());
        }
    }

    CsvParser newParser() {
        CsvParserSettings settings = new CsvParserSettings();
        describe(settings.getFormat());

        settings.getFormat().setLineSeparator(String.valueOf(NO_LINE_END));
        settings.getFormat().setNormalizedNewline(NO_LINE_END);
        settings.setCommentProcessingEnabled(comment() != NONE);
        settings.setIgnoreLeadingWhitespaces(options.flag("ignoreLeadingWhiteSpace", false));
        settings.setIgnoreTrailingWhitespaces(options.flag("ignoreTrailingWhiteSpace", false));
        settings.setNullValue(nullValue());
        settings.setEmptyValue(emptyValue());
        settings.setMaxColumns(maxColumns());
        settings.setMaxCharsPerColumn(maxCharsPerColumn());
        settings.setUnescapedQuoteHandling(strayQuotes());
        settings.setReadInputOnSeparateThread(false);
        settings.setInputBufferSize(128);
        settings.setErrorContentLength(0);
        return new CsvParser(settings);
    }

    private UnescapedQuoteHandling strayQuotes() {
        String key = "unescapedQuoteHandling";
        String name = options.text(key, UnescapedQuoteHandling.STOP_AT_DELIMITER.name());
        return Arrays.stream(UnescapedQuoteHandling.values())
                .filter(choice -> choice.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        options.invalid(key, "Choose from " + Arrays.toString(UnescapedQuoteHandling.values()) + "."));
    }

    CsvWriter newWriter() {
        CsvWriterSettings settings = new CsvWriterSettings();
        describe(settings.getFormat());
        settings.getFormat().setLineSeparator("\n");
        settings.setIgnoreLeadingWhitespaces(options.flag("ignoreLeadingWhiteSpace", true));
        settings.setIgnoreTrailingWhitespaces(options.flag("ignoreTrailingWhiteSpace", true));
        settings.setNullValue(nullValue());
        settings.setEmptyValue(options.text("emptyValue", "\"\""));
        settings.setSkipEmptyLines(true);
        settings.setQuoteAllFields(quotesAll());
        settings.setQuoteEscapingEnabled(options.flag("escapeQuotes", true));
        settings.setErrorContentLength(0);
        return new CsvWriter(settings);
    }
}
