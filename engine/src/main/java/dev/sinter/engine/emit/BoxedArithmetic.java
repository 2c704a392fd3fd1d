package dev.sinter.engine.emit;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import org.jspecify.annotations.Nullable;

/** Java's binary operators on boxed values, for the {@link Interpreter}. Narrow results are exact when cut from wide. */
final class BoxedArithmetic {
    private BoxedArithmetic() {}

    static Object apply(Expr.Binary binary, @Nullable Object left, @Nullable Object right) {
        Class<?> type = binary.left().type();
        Operator operator = binary.operator();
        if (left instanceof Number a && right instanceof Number b && type.isPrimitive()) {
            Object result = type == float.class || type == double.class
                    ? onDoubles(operator, a.doubleValue(), b.doubleValue())
                    : onLongs(operator, a.longValue(), b.longValue(), type == int.class ? Integer.SIZE : Long.SIZE);
            return result instanceof Number number ? Interpreter.convert(number, type) : result;
        }
        if (left instanceof Boolean a && right instanceof Boolean b && type.isPrimitive()) {
            Object result = onLongs(operator, a ? 1 : 0, b ? 1 : 0, 1);
            return result instanceof Long bit ? (Object) (bit != 0) : result;
        }
        return (left == right) == (operator == Operator.EQUAL);
    }

    private static Object onLongs(Operator operator, long a, long b, int bits) {
        int distance = (int) b & (bits - 1);
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> a % b;
            case BIT_AND -> a & b;
            case BIT_OR -> a | b;
            case BIT_XOR -> a ^ b;
            case SHIFT_LEFT -> a << distance;
            case SHIFT_RIGHT -> a >> distance;
            case SHIFT_RIGHT_UNSIGNED -> (a & -1L >>> (Long.SIZE - bits)) >>> distance;
            default -> compare(operator, a < b, a == b, a > b);
        };
    }

    private static Object onDoubles(Operator operator, double a, double b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> a % b;
            default -> compare(operator, a < b, a == b, a > b);
        };
    }

    private static Object compare(Operator operator, boolean less, boolean equal, boolean greater) {
        return switch (operator) {
            case EQUAL -> equal;
            case NOT_EQUAL -> !equal;
            case LESS -> less;
            case LESS_OR_EQUAL -> less || equal;
            case GREATER -> greater;
            case GREATER_OR_EQUAL -> greater || equal;
            default -> throw new IllegalArgumentException("no comparison: " + operator);
        };
    }
}
