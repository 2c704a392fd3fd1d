package dev.sinter.cli;

import dev.sinter.Output;
import dev.sinter.Sinter;
import dev.sinter.cli.format.Format;
import dev.sinter.cli.script.ScriptRunner;
import dev.sinter.cli.script.Source;
import dev.sinter.cli.script.TableFiles;
import dev.sinter.cli.shell.Shell;
import dev.sinter.cli.terminal.Screen;
import dev.sinter.cli.terminal.TerminalText;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One call of the command, from its arguments to its exit status. */
final class Command {
    private static final int SUCCEEDED = 0;
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;

    private final Writer out;
    private final PrintWriter err;
    private final Screen screen;
    private int status = SUCCEEDED;
    private int statementsLeft;
    private volatile @Nullable Sinter running;

    Command(Writer out, PrintWriter err, Screen screen) {
        this.out = out;
        this.err = err;
        this.screen = screen;
    }

    /**
     * Returns the exit status.
     *
     * @throws IOException if the output cannot be written
     */
    int run(String[] arguments) throws IOException {
        try {
            Options options = new Options(arguments);
            if (options.wantsHelp()) {
                out.write(options.help());
            } else if (options.wantsVersion()) {
                out.write("Sinter " + version() + ", with the SQL of Spark 4.3.0\n");
            } else {
                run(options);
            }
        } catch (UsageException e) {
            complain("sinter: " + TerminalText.escape(String.valueOf(e.getMessage()))
                    + "\nFor the options, run: sinter --help\n");
            status = WRONG_USAGE;
        }
        out.flush();
        return status;
    }

    /** Returns the exit status once the output's pipe is closed. Its reader may forgo rows, but not statements. */
    int readerLeft() {
        if (statementsLeft == 0) {
            return status;
        }
        complain("sinter: The output was closed, so " + statementsLeft + " of the statements did not run.\n");
        return FAILED;
    }

    /** Stops the statements, and deletes their temporary files, when the process is told to end. */
    void abort() {
        Sinter sinter = running;
        if (sinter != null) {
            sinter.close();
        }
    }

    int cannotWrite(IOException cause) {
        complain("sinter: Cannot write the output: " + cause.getMessage() + ".\n");
        return FAILED;
    }

    private static String version() throws IOException {
        try (InputStream text = Objects.requireNonNull(Command.class.getResourceAsStream("version.txt"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8).strip();
        }
    }

    private void run(Options options) throws UsageException, IOException {
        Format format = options.format();
        Output file = options.output();
        Map<String, TableFiles> tables = options.tables();
        List<Source> preludes = options.preludes();
        try (Sinter sinter = options.newSinter()) {
            running = sinter;
            Source source = options.source(screen.input());
            ScriptRunner runner = new ScriptRunner(sinter, out, err, screen, format, options.keepGoing());
            if (!runner.register(tables) || !runner.prepare(options.database(), preludes)) {
                status = FAILED;
            } else if (source == null) {
                Shell.run(runner);
            } else {
                runScript(runner, source, file);
            }
        }
    }

    private void runScript(ScriptRunner runner, Source source, @Nullable Output file)
            throws UsageException, IOException {
        boolean empty;
        try {
            empty = !runner.run(source, file);
        } finally {
            status = runner.hasFailed() ? FAILED : SUCCEEDED;
            statementsLeft = runner.statementsLeft();
        }
        if (empty && file != null) {
            throw new UsageException("The SQL holds no statement, so there is nothing for --output to write.");
        } else if (empty) {
            complain("sinter: The SQL holds no statement, so nothing ran.\n");
        }
    }

    private void complain(String text) {
        err.write(text);
        err.flush();
    }
}
