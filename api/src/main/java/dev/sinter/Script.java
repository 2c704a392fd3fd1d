package dev.sinter;

import dev.sinter.internal.text.Lexer;
import dev.sinter.internal.text.Token;
import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a script into statements.
 *
 * <pre>{@code
 * for (Script.Statement statement : Script.split(text)) {
 *     Query query = sinter.sql(statement.text());
 *     query.execute().toList().forEach(System.out::println);
 *     sinter = query.successor();
 * }
 * }</pre>
 */
public final class Script {
    private Script() {}

    /**
     * Returns the statements between the semicolons that are outside quotes and comments, leaving out empty ones.
     *
     * <p>It never fails: a mistake is reported when its statement is compiled. A quote or a comment that is never
     * closed takes the rest of the script into its statement.
     */
    public static List<Statement> split(String script) {
        Lexer lexer = new Lexer(script);
        List<Statement> statements = new ArrayList<>();
        Token token = lexer.scan(0);
        while (token.kind() != Token.Kind.END) {
            int start = token.start();
            int end = start;
            if (token.is("set") && lexer.startsRawText(token)) {
                end = lexer.endOfRawText(token.end());
                token = lexer.scan(end);
            }
            while (token.kind() != Token.Kind.END && !token.is(";")) {
                end = token.end();
                token = lexer.scan(end);
            }
            if (end > start) {
                statements.add(new Statement(script.substring(start, end), start));
            }
            token = lexer.scan(token.end());
        }
        return List.copyOf(statements);
    }

    /** A statement of a script. */
    public static final class Statement {
        private final String text;
        private final int offset;

        private Statement(String text, int offset) {
            this.text = text;
            this.offset = offset;
        }

        /** Returns the statement, without its semicolon or the spaces and comments around it. */
        public String text() {
            return text;
        }

        /** Returns the index in the script at which it starts. Add {@link SinterException#position} to place an error. */
        public int offset() {
            return offset;
        }

        /** Returns an error of this statement, placed in the whole script. */
        SinterException placed(SinterException error, String script) {
            int place = Math.min(error.position().orElse(0), text.length());
            return new SinterException(error.condition(), error.problem(), error)
                    .at(offset + place)
                    .in(script);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
