package dev.sinter.cli.format;

import java.io.Writer;

/** The values of {@code --format}. */
public enum Format {
    TABLE,
    CSV,
    JSONL,
    JSON,
    STATS;

    /** Returns whether it is data for another program, among which nothing else may stand. */
    public boolean isOnlyRows() {
        return this == CSV || this == JSONL;
    }

    public Printer printer(Writer out, int terminalWidth, long maxRows) {
        return switch (this) {
            case TABLE -> new TablePrinter(out, terminalWidth, maxRows);
            case CSV -> new CsvPrinter(out, terminalWidth > 0);
            case JSONL -> new JsonLinesPrinter(out);
            case JSON -> new JsonPrinter(out);
            case STATS -> new StatsPrinter(out);
        };
    }
}
