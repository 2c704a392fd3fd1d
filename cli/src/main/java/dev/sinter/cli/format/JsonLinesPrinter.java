package dev.sinter.cli.format;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import java.io.IOException;
import java.io.Writer;

/** The {@code jsonl} format: an object for each row, printed as the rows come. */
final class JsonLinesPrinter implements Printer {
    private final Writer out;

    JsonLinesPrinter(Writer out) {
        this.out = out;
    }

    @Override
    public void print(Query query, long startedNanos) throws IOException {
        Notation notation = new JsonObjectNotation();
        StringBuilder line = new StringBuilder();
        try (Result result = query.execute()) {
            for (Row row : result) {
                line.setLength(0);
                notation.write(line, query.schema(), row);
                out.append(line.append('\n'));
            }
        }
    }
}
