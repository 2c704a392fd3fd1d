package dev.sinter.cli.script;

import static dev.sinter.ErrorCondition.INTERNAL_ERROR;
import static dev.sinter.ErrorCondition.OUT_OF_MEMORY;

import dev.sinter.SinterException;
import dev.sinter.cli.terminal.TerminalText;
import java.io.PrintWriter;
import java.io.StringWriter;

/** An error, placed in the script. */
final class Failure {
    private static final int NOWHERE = -1;
    /** How many characters of a long line are shown on each side of the place. */
    private static final int CONTEXT = 60;

    private final SinterException error;
    private final Source source;
    private final int statementStart;
    private final int index;

    private Failure(Throwable thrown, Source source, int statementStart) {
        this.error = classify(thrown);
        this.source = source;
        this.statementStart = statementStart;
        this.index = error.position().isEmpty()
                ? NOWHERE
                : Math.min(
                        Math.max(statementStart, 0) + error.position().getAsInt(),
                        source.text().length());
    }

    static Failure inStatement(Throwable thrown, Source source, int statementStart) {
        return new Failure(thrown, source, statementStart);
    }

    static Failure outsideStatements(Throwable thrown) {
        return new Failure(thrown, Source.argument(""), NOWHERE);
    }

    private static SinterException classify(Throwable thrown) {
        if (thrown instanceof SinterException known) {
            return known;
        }
        if (thrown instanceof OutOfMemoryError) {
            return new SinterException(
                    OUT_OF_MEMORY,
                    "The JVM ran out of memory (" + thrown.getMessage()
                            + "). Give it more, as in JAVA_OPTS=-Xmx8g, or use fewer --threads.",
                    thrown);
        }
        return new SinterException(
                INTERNAL_ERROR,
                thrown + ". This is a fault in Sinter; for a report, SINTER_TRACE=1 shows where it happened.",
                thrown);
    }

    String condition() {
        return error.condition();
    }

    /** The message with its place, for programs. */
    String message() {
        return headline() + (index == NOWHERE ? "" : " (" + source.place(index) + ")");
    }

    /** The message, and under it the script's line with a caret at the place. */
    String forPeople() {
        StringBuilder text = new StringBuilder(TerminalText.escapeLines(headline()));
        if (index != NOWHERE) {
            text.append("  at ")
                    .append(TerminalText.escape(source.place(index)))
                    .append(":\n")
                    .append(excerpt());
        } else if (statementStart != NOWHERE && (source.name() != null || statementStart > 0)) {
            text.append("  in the statement at ")
                    .append(TerminalText.escape(source.place(statementStart)))
                    .append('\n');
        }
        if ("1".equals(System.getenv("SINTER_TRACE"))) {
            StringWriter trace = new StringWriter();
            error.printStackTrace(new PrintWriter(trace));
            text.append(trace);
        }
        return text.toString();
    }

    private String headline() {
        return "[" + error.condition() + "] " + error.problem();
    }

    private String excerpt() {
        int start = source.lineStart(index);
        int end = source.lineEnd(index);
        boolean windowed = end - start > 2 * CONTEXT;
        int from = windowed ? wholeCharacter(Math.max(start, index - CONTEXT)) : start;
        int to = windowed ? wholeCharacter(Math.min(end, index + CONTEXT)) : end;
        String before = (from > start ? "…" : "") + shown(from, index);
        String after = shown(index, to) + (to < end ? "…" : "");
        return "    " + before + after + "\n    " + " ".repeat(TerminalText.width(before)) + "^\n";
    }

    private int wholeCharacter(int at) {
        String text = source.text();
        return (at > 0 && at < text.length() && Character.isLowSurrogate(text.charAt(at))) ? at - 1 : at;
    }

    private String shown(int from, int to) {
        return TerminalText.escape(
                source.text().substring(from, Math.max(from, to)).replace("\t", "    "));
    }
}
