package dev.sinter.cli;

import dev.sinter.Query;
import java.io.PrintWriter;
import java.nio.file.Path;

/** Writes a result to an ORC file, and says so on standard error. */
record OrcPrinter(Path file, boolean overwrite, PrintWriter err) implements Printer {
    @Override
    public void print(Query query, long startedNanos) {
        long rows = (overwrite ? query.overwriteOrc(file) : query.writeOrc(file)).rows();
        err.write("Wrote " + rows + (rows == 1 ? " row" : " rows") + " to " + TerminalText.escape(file + ".") + "\n");
        err.flush();
    }
}
