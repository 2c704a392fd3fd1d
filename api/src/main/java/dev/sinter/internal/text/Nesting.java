package dev.sinter.internal.text;

import static dev.sinter.ErrorCondition.NESTING_TOO_DEEP;

import dev.sinter.SinterException;

/** The one limit on how deeply expressions, queries and types nest. */
public final class Nesting {
    /** The most levels. Lists, chains of infix operators and chains of set operations add none. */
    public static final int LIMIT = 4_000;

    private Nesting() {}

    /** Returns the error for passing the limit. */
    public static SinterException tooDeep(int position) {
        return new SinterException(
                        NESTING_TOO_DEEP,
                        "This nests more than " + LIMIT + " levels deep. Flatten it: lists, the branches of one CASE"
                                + " and chains of operators may have any length.")
                .at(position);
    }

    /** Returns the error for a value that was too deep to follow on the caller's thread. */
    public static SinterException outOfStack(String what, StackOverflowError cause) {
        return new SinterException(
                NESTING_TOO_DEEP,
                what
                        + " nests deeper than this thread's stack can follow. Use a thread with a larger stack, or values that nest less.",
                cause);
    }

    /**
     * Returns false only if a text is sure to nest no deeper than {@code levels}, even once each common table stands
     * where it is used. It counts the tokens that can open a level, without recursion, and stops once it has enough.
     */
    public static boolean mayExceed(String sql, int levels) {
        Lexer lexer = new Lexer(sql);
        boolean commasMayJoin = false;
        int bound = 1;
        Token token = lexer.scan(0);
        while (bound <= levels && token.kind() != Token.Kind.END) {
            switch (token.key()) {
                case "(", "[", ".", "::", "<", "+", "-", "~", "!", "<>", "!=" -> bound++;
                case "not", "is", "in", "between", "like", "ilike", "rlike", "regexp", "case" -> bound++;
                case "join", "lateral", "intersect" -> bound++;
                case "from" -> commasMayJoin = true;
                case "," -> bound += commasMayJoin ? 1 : 0;
                default -> {}
            }
            token = lexer.scan(token.end());
        }
        return bound > levels;
    }
}
