package dev.sinter.cli;

import dev.sinter.Query;
import java.nio.file.Path;

/** The file that {@code --output} names. */
record OrcOutput(Path file, boolean overwrite) {
    /** Writes a result, and returns a line that says so. */
    String write(Query query) {
        long rows = (overwrite ? query.overwriteOrc(file) : query.writeOrc(file)).rows();
        return "Wrote " + rows + (rows == 1 ? " row" : " rows") + " to " + TerminalText.escape(file + ".") + "\n";
    }
}
