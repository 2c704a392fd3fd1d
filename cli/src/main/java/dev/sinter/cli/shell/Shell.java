package dev.sinter.cli.shell;

import dev.sinter.Script;
import dev.sinter.cli.script.ScriptRunner;
import dev.sinter.cli.script.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Reads statements from the keyboard, and runs each when its semicolon is typed. */
public final class Shell {
    private static final String EXIT = "(?i)\\s*(exit|quit)\\s*;?\\s*";

    private static final int SHOWN_ROWS = 100;

    private final Terminal terminal;
    private final LineReader reader;
    private final ScriptRunner runner;

    Shell(Terminal terminal, Path history, ScriptRunner runner) {
        this.terminal = terminal;
        this.runner = runner;
        this.reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new Lines())
                .completer(new Completion(runner::session))
                .variable(LineReader.HISTORY_FILE, history)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "     -> ")
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                // In SQL, ! and \ mean something else.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .build();
    }

    /** Runs a shell on this process's terminal. */
    public static void run(ScriptRunner runner) throws IOException {
        try (Terminal terminal =
                TerminalBuilder.builder().system(true).dumb(true).build()) {
            new Shell(terminal, Path.of(System.getProperty("user.home"), ".sinter_history"), runner).run();
        }
    }

    void run() throws IOException {
        terminal.writer().println("End a statement with ;   Tab completes, Ctrl-C cancels, and Ctrl-D leaves.");
        for (String text = read(); text != null && !text.matches(EXIT); text = read()) {
            execute(text);
        }
    }

    /** Returns null at the end of the input. */
    private @Nullable String read() {
        try {
            return reader.readLine("sinter> ");
        } catch (UserInterruptException dropped) {
            return "";
        } catch (EndOfFileException ended) {
            return null;
        }
    }

    private void execute(String text) throws IOException {
        Thread running = Thread.currentThread();
        Terminal.SignalHandler before = terminal.handle(Terminal.Signal.INT, signal -> running.interrupt());
        try {
            runner.fit(terminal.getSize().getColumns(), SHOWN_ROWS);
            runner.run(Source.argument(text), null);
        } finally {
            terminal.handle(Terminal.Signal.INT, before);
            Thread.interrupted();
        }
    }

    /** Finds the word to complete, and has Enter start another line until the last statement has ended. */
    private static final class Lines extends DefaultParser {
        Lines() {
            setQuoteChars(new char[0]);
            setEscapeChars(new char[0]);
        }

        @Override
        public ParsedLine parse(String text, int cursor, ParseContext context) {
            if (context == ParseContext.ACCEPT_LINE && !text.matches(EXIT) && !isComplete(text)) {
                throw new EOFError(-1, -1, "The statement has no semicolon yet.");
            }
            return super.parse(text, cursor, context);
        }

        @Override
        public boolean isDelimiterChar(CharSequence text, int index) {
            char c = text.charAt(index);
            return !Character.isLetterOrDigit(c) && c != '_' && c != '.';
        }

        /** Text is complete if a word on the next line would start a new statement. */
        private static boolean isComplete(String text) {
            List<Script.Statement> statements = Script.split(text + "\nnext");
            return statements.get(statements.size() - 1).offset() > text.length();
        }
    }
}
