package dev.sinter.cli.script;

import dev.sinter.Output;
import dev.sinter.Query;
import dev.sinter.Script;
import dev.sinter.Sinter;
import dev.sinter.cli.format.Format;
import dev.sinter.cli.terminal.ProgressBar;
import dev.sinter.cli.terminal.Screen;
import dev.sinter.cli.terminal.TerminalText;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs statements in turn, and reports those that fail. A {@code SET} holds for all that it runs later. */
public final class ScriptRunner {
    private final Writer out;
    private final PrintWriter err;
    private final Format format;
    private final boolean keepGoing;
    private Screen screen;
    private Sinter sinter;
    private boolean failed;
    private boolean silent;
    private long maxRows = Long.MAX_VALUE;
    private int statementsLeft;

    public ScriptRunner(Sinter sinter, Writer out, PrintWriter err, Screen screen, Format format, boolean keepGoing) {
        this.sinter = sinter;
        this.out = out;
        this.err = err;
        this.screen = screen;
        this.format = format;
        this.keepGoing = keepGoing;
    }

    /** Returns the {@code Sinter} with the settings and the current database that the statements so far have left. */
    public Sinter session() {
        return sinter;
    }

    public boolean hasFailed() {
        return failed;
    }

    /** Returns how many statements of the latest script were not started. */
    public int statementsLeft() {
        return statementsLeft;
    }

    /** Fits the output to a terminal that a person is reading: its width, and so many rows of each result. */
    public void fit(int width, long rows) {
        maxRows = rows;
        screen = new Screen(width, screen.showsProgress(), screen.input());
    }

    /** Returns whether every table could be opened. */
    public boolean register(Map<String, TableFiles> tables) throws IOException {
        try {
            tables.forEach((name, files) -> sinter.register(name, files.path(), files.options()));
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            report(Failure.outsideStatements(e));
        }
        return !failed;
    }

    /** Enters a database and runs scripts for their effects. Returns whether all went well. */
    public boolean prepare(@Nullable String database, List<Source> scripts) throws IOException {
        silent = true;
        if (database != null) {
            run(Source.argument("USE `" + database.replace("`", "``") + "`"), null);
        }
        for (int i = 0; i < scripts.size() && !failed; i++) {
            run(scripts.get(i), null);
        }
        silent = false;
        return !failed;
    }

    /** Runs a script, and returns whether it held any statement. The last one's rows go to {@code file}, if given. */
    public boolean run(Source source, @Nullable Output file) throws IOException {
        List<Script.Statement> statements = Script.split(source.text());
        for (int i = 0; i < statements.size(); i++) {
            Script.Statement statement = statements.get(i);
            statementsLeft = statements.size() - i - 1;
            try {
                run(statement.text(), statementsLeft > 0 ? null : file);
            } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
                report(Failure.inStatement(e, source, statement.offset()));
                if (!keepGoing || Thread.currentThread().isInterrupted()) {
                    break;
                }
            }
        }
        return !statements.isEmpty();
    }

    private void run(String statement, @Nullable Output file) throws IOException {
        long started = System.nanoTime();
        String remark = "";
        try (ProgressBar bar = screen.showsProgress() ? new ProgressBar(err) : null) {
            Query query =
                    bar == null ? sinter.sql(statement) : sinter.sql(statement).withProgress(bar);
            if (file != null) {
                remark = write(query, file);
            } else if (silent || (format.isOnlyRows() && !givesRows(query))) {
                query.forEachReusedRow(row -> {});
            } else {
                Writer rows = bar != null && screen.width() > 0 ? bar.givingWayTo(out) : out;
                format.printer(rows, screen.width(), maxRows).print(query, started);
            }
            for (String warning : query.warnings()) {
                remark += "sinter: " + TerminalText.escape(warning) + "\n";
            }
            sinter = query.successor();
        }
        tell(remark);
    }

    /** Writes a result to a file, and returns a line that says so. */
    private static String write(Query query, Output file) {
        long rows = query.write(file).rows();
        return "Wrote " + rows + (rows == 1 ? " row" : " rows") + " to " + TerminalText.escape(file.path() + ".")
                + "\n";
    }

    /** A {@code SET} that assigns echoes its value, which is no data. */
    private boolean givesRows(Query query) {
        return query.kind() == Query.Kind.QUERY
                || (query.schema().size() > 0 && query.successor().equals(sinter));
    }

    private void report(Failure failure) throws IOException {
        failed = true;
        try {
            format.printer(out, screen.width(), maxRows).printError(failure.condition(), failure.message());
        } finally {
            tell(failure.forPeople());
        }
    }

    /** Writes to standard error, after all the results so far, and even if those cannot be written. */
    private void tell(String text) throws IOException {
        try {
            out.flush();
        } finally {
            err.write(text);
            err.flush();
        }
    }
}
