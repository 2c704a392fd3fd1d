package dev.sinter.cli;

import java.io.Writer;

/** The values of {@code --format}. */
enum Format {
    TABLE,
    CSV,
    JSONL,
    JSON,
    STATS;

    static Format named(String name) throws UsageException {
        for (Format format : values()) {
            if (format.name().equalsIgnoreCase(name)) {
                return format;
            }
        }
        throw new UsageException("There is no format '" + name + "'. Choose table, csv, jsonl, json or stats.");
    }

    /** Returns whether it is data for another program, among which nothing else may stand. */
    boolean isOnlyRows() {
        return this == CSV || this == JSONL;
    }

    Printer printer(Writer out, int terminalWidth, long mostRows) {
        return switch (this) {
            case TABLE -> new TablePrinter(out, terminalWidth, mostRows);
            case CSV -> new CsvPrinter(out, terminalWidth > 0);
            case JSONL -> new JsonLinesPrinter(out);
            case JSON -> new JsonPrinter(out);
            case STATS -> new StatsPrinter(out);
        };
    }
}
