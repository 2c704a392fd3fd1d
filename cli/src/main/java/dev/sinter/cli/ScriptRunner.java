package dev.sinter.cli;

import dev.sinter.Query;
import dev.sinter.Script;
import dev.sinter.Sinter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs statements in turn, and reports those that fail. A {@code SET} holds for all that it runs later. */
final class ScriptRunner {
    private final Writer out;
    private final PrintWriter err;
    private final Format format;
    private final boolean keepGoing;
    private Screen screen;
    private Sinter sinter;
    private boolean failed;
    private int statementsLeft;

    ScriptRunner(Sinter sinter, Writer out, PrintWriter err, Screen screen, Format format, boolean keepGoing) {
        this.sinter = sinter;
        this.out = out;
        this.err = err;
        this.screen = screen;
        this.format = format;
        this.keepGoing = keepGoing;
    }

    boolean hasFailed() {
        return failed;
    }

    /** Returns how many statements of the latest script were not started. */
    int statementsLeft() {
        return statementsLeft;
    }

    void resize(int width) {
        screen = new Screen(width, screen.showsProgress(), screen.input());
    }

    /** Returns whether every table could be opened. */
    boolean register(Map<String, TableFiles> tables) throws IOException {
        try {
            tables.forEach((name, files) -> sinter.register(name, files.path(), files.options()));
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            report(Failure.outsideStatements(e));
        }
        return !failed;
    }

    /** Runs a script, and returns whether it held any statement. The last one's rows go to {@code file}, if given. */
    boolean run(Source source, @Nullable OutputFile file) throws IOException {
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

    private void run(String statement, @Nullable OutputFile file) throws IOException {
        long started = System.nanoTime();
        String remark = "";
        try (ProgressBar bar = screen.showsProgress() ? new ProgressBar(err) : null) {
            Query query =
                    bar == null ? sinter.sql(statement) : sinter.sql(statement).withProgress(bar);
            if (file != null) {
                remark = file.write(query);
            } else {
                Writer rows = bar != null && screen.width() > 0 ? bar.givingWayTo(out) : out;
                format.printer(rows, screen.width()).print(query, started);
            }
            sinter = query.successor();
        }
        tell(remark);
    }

    private void report(Failure failure) throws IOException {
        failed = true;
        try {
            format.printer(out, screen.width()).print(failure);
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
