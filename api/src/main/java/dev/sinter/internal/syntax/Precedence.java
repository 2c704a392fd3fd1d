package dev.sinter.internal.syntax;

/** How tightly the parts of an expression bind, from the loosest. */
public final class Precedence {
    /** Of a token that is no infix operator. */
    public static final int NONE = 0;

    public static final int OR = 1;
    public static final int AND = 2;
    public static final int NOT = 3;
    public static final int COMPARISON = 4;

    /** Of a call, a name, a literal and all else that never needs parentheses. */
    public static final int OPERAND = 11;

    private Precedence() {}

    /** Returns the precedence of an infix operator, however it is spelled. */
    public static int of(String symbol) {
        return switch (symbol) {
            case "or" -> OR;
            case "and" -> AND;
            case "=", "==", "<=>", "<>", "!=", "<", "<=", "!>", ">", ">=", "!<" -> COMPARISON;
            case "|" -> 5;
            case "^" -> 6;
            case "&" -> 7;
            case "<<", ">>", ">>>" -> 8;
            case "+", "-", "||" -> 9;
            case "*", "/", "%", "div" -> 10;
            default -> NONE;
        };
    }
}
