package dev.sinter.cli;

import dev.sinter.Output;
import dev.sinter.Query;

/** The file that {@code --output} names. */
record OutputFile(Output output) {
    /** Writes a result, and returns a line that says so. */
    String write(Query query) {
        long rows = query.write(output).rows();
        return "Wrote " + rows + (rows == 1 ? " row" : " rows") + " to " + TerminalText.escape(output.path() + ".")
                + "\n";
    }
}
