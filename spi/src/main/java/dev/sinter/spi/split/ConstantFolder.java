package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Works out operations on constants. Java's rules of reachability depend on them, so a backend that prints source would
 * otherwise have to agree with its compiler about every one.
 */
final class ConstantFolder {
    private ConstantFolder() {}

    /** Folds one node whose operands are folded already. */
    static Expr fold(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return foldBinary(binary);
        } else if (expr instanceof Expr.Unary unary && unary.operand() instanceof Expr.Constant operand) {
            return new Expr.Constant(expr.type(), negate(Objects.requireNonNull(operand.value())));
        } else if (expr instanceof Expr.Choice choice && choice.condition() instanceof Expr.Constant) {
            return Nodes.isConstant(choice.condition(), true) ? choice.ifTrue() : choice.ifFalse();
        } else if (expr instanceof Expr.Convert convert) {
            return foldConversion(convert);
        }
        return expr;
    }

    private static Expr foldConversion(Expr.Convert convert) {
        Class<?> type = convert.type();
        if (type == convert.operand().type()) {
            return convert.operand();
        } else if (isNull(convert.operand())) {
            return new Expr.Constant(type, null);
        }
        Number number = number(convert.operand());
        if (number == null) {
            return convert;
        } else if (type == byte.class || type == short.class) {
            return new Expr.Convert(type, Nodes.integer(type == byte.class ? number.byteValue() : number.shortValue()));
        }
        return constant(type, number);
    }

    private static Expr foldBinary(Expr.Binary binary) {
        Operator operator = binary.operator();
        Class<?> type = binary.left().type();
        if (type == boolean.class) {
            return foldLogic(binary);
        } else if (isNull(binary.left()) && isNull(binary.right())) {
            return truth(operator == Operator.EQUAL);
        }
        Number left = number(binary.left());
        Number right = number(binary.right());
        if (left == null || right == null) {
            return binary;
        }
        boolean isFloating = type == float.class || type == double.class;
        if (binary.type() == boolean.class) {
            return truth(
                    isFloating
                            ? holds(operator, left.doubleValue(), right.doubleValue())
                            : holds(operator, Long.compare(left.longValue(), right.longValue()), 0));
        } else if (isFloating) {
            // A double has digits enough that rounding its result to a float gives what float arithmetic would.
            return constant(type, apply(operator, left.doubleValue(), right.doubleValue()));
        } else if (right.longValue() == 0 && (operator == Operator.DIVIDE || operator == Operator.REMAINDER)) {
            return binary;
        }
        return constant(type, apply(operator, left.longValue(), right.longValue(), type == int.class));
    }

    private static Expr foldLogic(Expr.Binary binary) {
        Operator operator = binary.operator();
        Expr left = binary.left();
        Expr right = binary.right();
        if (operator == Operator.AND || operator == Operator.OR) {
            boolean neutral = operator == Operator.AND;
            if (left instanceof Expr.Constant) {
                return Nodes.isConstant(left, neutral) ? right : left;
            } else if (right instanceof Expr.Constant) {
                // The left operand has to run even where the right one decides.
                Operator strict = neutral ? Operator.BIT_AND : Operator.BIT_OR;
                return Nodes.isConstant(right, neutral) ? left : new Expr.Binary(strict, left, right);
            }
        } else if (left instanceof Expr.Constant && right instanceof Expr.Constant) {
            boolean first = Nodes.isConstant(left, true);
            boolean second = Nodes.isConstant(right, true);
            return truth(
                    switch (operator) {
                        case BIT_AND -> first && second;
                        case BIT_OR -> first || second;
                        case EQUAL -> first == second;
                        default -> first != second;
                    });
        }
        return binary;
    }

    private static boolean holds(Operator comparison, double left, double right) {
        return switch (comparison) {
            case EQUAL -> left == right;
            case NOT_EQUAL -> left != right;
            case LESS -> left < right;
            case LESS_OR_EQUAL -> left <= right;
            case GREATER -> left > right;
            default -> left >= right;
        };
    }

    private static double apply(Operator operator, double left, double right) {
        return switch (operator) {
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case MULTIPLY -> left * right;
            case DIVIDE -> left / right;
            default -> left % right;
        };
    }

    private static long apply(Operator operator, long left, long right, boolean isInt) {
        int distance = (int) right & (isInt ? Integer.SIZE - 1 : Long.SIZE - 1);
        return switch (operator) {
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case MULTIPLY -> left * right;
            case DIVIDE -> left / right;
            case REMAINDER -> left % right;
            case BIT_AND -> left & right;
            case BIT_OR -> left | right;
            case BIT_XOR -> left ^ right;
            case SHIFT_LEFT -> left << distance;
            case SHIFT_RIGHT -> left >> distance;
            default -> (isInt ? Integer.toUnsignedLong((int) left) : left) >>> distance;
        };
    }

    private static Object negate(Object value) {
        if (value instanceof Integer number) {
            return -number;
        } else if (value instanceof Long number) {
            return -number;
        } else if (value instanceof Float number) {
            return -number;
        } else if (value instanceof Double number) {
            return -number;
        }
        return !(Boolean) value;
    }

    private static Expr constant(Class<?> type, Number number) {
        if (type == int.class) {
            return Nodes.integer(number.intValue());
        } else if (type == long.class) {
            return new Expr.Constant(type, number.longValue());
        } else if (type == float.class) {
            return new Expr.Constant(type, number.floatValue());
        }
        return new Expr.Constant(type, number.doubleValue());
    }

    private static Expr truth(boolean value) {
        return value ? Nodes.TRUE : Nodes.FALSE;
    }

    private static boolean isNull(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value() == null;
    }

    /** The tree has no byte or short constant: a folded one is the conversion of an int that is in range. */
    private static @Nullable Number number(Expr expr) {
        Expr inner = expr instanceof Expr.Convert convert ? convert.operand() : expr;
        return inner instanceof Expr.Constant constant && constant.value() instanceof Number number ? number : null;
    }
}
