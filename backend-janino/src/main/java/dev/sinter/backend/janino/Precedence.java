package dev.sinter.backend.janino;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import java.util.List;

/** How tightly Java's expressions bind, from the loosest. */
enum Precedence {
    CHOICE,
    OR,
    AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUALITY,
    ORDER,
    SHIFT,
    SUM,
    PRODUCT,
    PREFIX,
    PRIMARY;

    private static final List<Precedence> ALL = List.of(values());

    static Precedence of(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return of(binary.operator());
        } else if (expr instanceof Expr.Choice) {
            return CHOICE;
        }
        boolean hasPrefix = expr instanceof Expr.Unary || expr instanceof Expr.Convert || expr instanceof Expr.Constant;
        return hasPrefix ? PREFIX : PRIMARY;
    }

    private static Precedence of(Operator operator) {
        return switch (operator) {
            case OR -> OR;
            case AND -> AND;
            case BIT_OR -> BIT_OR;
            case BIT_XOR -> BIT_XOR;
            case BIT_AND -> BIT_AND;
            case EQUAL, NOT_EQUAL -> EQUALITY;
            case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> ORDER;
            case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> SHIFT;
            case ADD, SUBTRACT -> SUM;
            case MULTIPLY, DIVIDE, REMAINDER -> PRODUCT;
        };
    }

    Precedence tighter() {
        return ALL.get(ALL.indexOf(this) + 1);
    }
}
