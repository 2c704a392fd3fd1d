package dev.sinter.cli;

import dev.sinter.Query;
import dev.sinter.Script;
import dev.sinter.Sinter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One call of the command: runs the statements in turn, and reports those that fail. */
final class Command {
    private static final int SUCCEEDED = 0;
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;

    private final Writer out;
    private final PrintWriter err;
    private final int terminalWidth;
    private int status = SUCCEEDED;

    /** A {@code terminalWidth} of 0 says that the output is no terminal. */
    Command(Writer out, PrintWriter err, int terminalWidth) {
        this.out = out;
        this.err = err;
        this.terminalWidth = terminalWidth;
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

    /** The exit status so far. */
    int status() {
        return status;
    }

    int cannotWrite(IOException cause) {
        complain("sinter: Cannot write the output: " + cause.getMessage() + ".\n");
        return FAILED;
    }

    private void run(Options options) throws UsageException, IOException {
        Printer printer = printer(options.format());
        Path output = options.output();
        Printer last = output == null ? printer : new OrcPrinter(output, options.overwrite(), err);
        Map<String, Path> tables = options.tables();
        Source source = options.source();
        try (Sinter sinter = options.newSinter()) {
            tables.forEach(sinter::register);
            runScript(sinter, source, printer, last, options.keepGoing());
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            report(Failure.outsideStatements(e, source), printer);
        }
    }

    private void runScript(Sinter first, Source source, Printer printer, Printer last, boolean keepGoing)
            throws IOException {
        List<Script.Statement> statements = Script.split(source.text());
        if (statements.isEmpty()) {
            complain("sinter: The SQL holds no statement, so nothing ran.\n");
        }
        Sinter sinter = first;
        for (int i = 0; i < statements.size(); i++) {
            Script.Statement statement = statements.get(i);
            try {
                long started = System.nanoTime();
                Query query = sinter.sql(statement.text());
                (i + 1 < statements.size() ? printer : last).print(query, started);
                out.flush();
                sinter = query.successor();
            } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
                report(Failure.inStatement(e, source, statement.offset()), printer);
                if (!keepGoing) {
                    return;
                }
            }
        }
    }

    private Printer printer(String format) throws UsageException {
        return switch (format.toLowerCase(Locale.ROOT)) {
            case "table" -> new TablePrinter(out, terminalWidth);
            case "jsonl" -> new JsonLinesPrinter(out);
            case "json" -> new JsonPrinter(out);
            case "stats" -> new StatsPrinter(out);
            default ->
                throw new UsageException("There is no format '" + format + "'. Choose table, jsonl, json or stats.");
        };
    }

    private void report(Failure failure, Printer printer) throws IOException {
        status = FAILED;
        printer.print(failure);
        out.flush();
        complain(failure.forPeople());
    }

    private void complain(String text) {
        err.write(text);
        err.flush();
    }
}
