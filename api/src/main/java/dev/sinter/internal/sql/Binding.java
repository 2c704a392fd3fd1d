package dev.sinter.internal.sql;

import dev.sinter.internal.syntax.Precedence;

/** How tightly each form of expression binds. These lie among the infix operators' {@link Precedence}s, doubled. */
final class Binding {
    static final int LAMBDA = 0;
    static final int NOT = 2 * Precedence.NOT;

    /** Of {@code IN}, {@code LIKE}, {@code IS NULL} and their kin. */
    static final int PREDICATE = NOT + 1;

    static final int COMPARISON = 2 * Precedence.COMPARISON;

    /** Just above a comparison, which is easier to read in parentheses where it is an operand. */
    static final int VALUE = COMPARISON + 1;

    static final int OPERAND = 2 * Precedence.OPERAND;
    static final int SIGN = OPERAND - 1;

    private Binding() {}

    static int of(String symbol) {
        return 2 * Precedence.of(symbol);
    }
}
