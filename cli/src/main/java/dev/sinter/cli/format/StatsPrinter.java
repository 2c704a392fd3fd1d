package dev.sinter.cli.format;

import dev.sinter.Query;
import dev.sinter.RunStatistics;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;

/** The {@code stats} format: every row is written in full and dropped, and one line gives the counts and the time. */
final class StatsPrinter implements Printer {
    private final Writer out;

    StatsPrinter(Writer out) {
        this.out = out;
    }

    @Override
    public void print(Query query, long startedNanos) throws IOException {
        RunStatistics run = query.forEachReusedRow(row -> {});
        BigDecimal millis = BigDecimal.valueOf((System.nanoTime() - startedNanos) / 1000, 3);
        out.write("{\"rows\":" + run.rows() + ",\"bytes\":" + run.bytes() + ",\"millis\":" + millis.toPlainString()
                + ",\"bytesRead\":" + run.bytesRead() + "}\n");
    }

    @Override
    public void printError(String condition, String message) throws IOException {
        new JsonPrinter(out).printError(condition, message);
    }
}
