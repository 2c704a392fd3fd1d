package dev.sinter.engine.function.math;

/** The binary operators on numbers. */
enum ArithmeticOperator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    INTEGRAL_DIVIDE("div"),
    REMAINDER("%"),
    POSITIVE_REMAINDER("pmod");

    private final String symbol;

    ArithmeticOperator(String symbol) {
        this.symbol = symbol;
    }

    String symbol() {
        return symbol;
    }

    boolean divides() {
        return this != ADD && this != SUBTRACT && this != MULTIPLY;
    }

    boolean isRemainder() {
        return this == REMAINDER || this == POSITIVE_REMAINDER;
    }
}
