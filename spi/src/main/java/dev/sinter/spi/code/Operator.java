package dev.sinter.spi.code;

import static dev.sinter.spi.code.TypeRules.require;

/** Java's binary operators. Both operands have one type, except that a shift's distance is an int. */
public enum Operator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%"),
    BIT_AND("&"),
    BIT_OR("|"),
    BIT_XOR("^"),
    SHIFT_LEFT("<<"),
    SHIFT_RIGHT(">>"),
    SHIFT_RIGHT_UNSIGNED(">>>"),
    EQUAL("=="),
    NOT_EQUAL("!="),
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">="),
    AND("&&"),
    OR("||");

    private final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    /** Returns the operator as Java writes it. */
    public String symbol() {
        return symbol;
    }

    Class<?> resultType(Class<?> left, Class<?> right) {
        boolean integral = left == int.class || left == long.class;
        boolean accepted = switch (this) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
                left == right && TypeRules.isNumber(left);
            case BIT_AND, BIT_OR, BIT_XOR -> left == right && (integral || left == boolean.class);
            case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> integral && right == int.class;
            case EQUAL, NOT_EQUAL -> left == right && left != void.class;
            case AND, OR -> left == boolean.class && right == boolean.class;
        };
        if (!accepted) {
            require(false, left.getSimpleName() + " " + symbol, right);
        }
        return switch (this) {
            case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> boolean.class;
            default -> left;
        };
    }
}
