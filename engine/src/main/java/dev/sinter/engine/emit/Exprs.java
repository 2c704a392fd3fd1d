package dev.sinter.engine.emit;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds expressions of the code tree, working out what is constant so that needless null tests vanish. */
public final class Exprs {
    public static final Expr TRUE = new Expr.Constant(boolean.class, true);
    public static final Expr FALSE = new Expr.Constant(boolean.class, false);

    private Exprs() {}

    public static Expr constant(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Expr constant(int value) {
        return new Expr.Constant(int.class, value);
    }

    public static Expr constant(long value) {
        return new Expr.Constant(long.class, value);
    }

    public static Expr constant(float value) {
        return new Expr.Constant(float.class, value);
    }

    public static Expr constant(double value) {
        return new Expr.Constant(double.class, value);
    }

    /** Returns zero, false or null. */
    public static Expr zero(Class<?> type) {
        if (!type.isPrimitive()) {
            return new Expr.Constant(type, null);
        }
        return type == boolean.class ? FALSE : convert(constant(0), type);
    }

    public static boolean isTrue(Expr condition) {
        return condition instanceof Expr.Constant constant && Objects.equals(constant.value(), true);
    }

    public static boolean isFalse(Expr condition) {
        return condition instanceof Expr.Constant constant && Objects.equals(constant.value(), false);
    }

    public static Expr not(Expr condition) {
        if (condition instanceof Expr.Constant) {
            return constant(isFalse(condition));
        }
        return condition instanceof Expr.Unary negated ? negated.operand() : new Expr.Unary(boolean.class, condition);
    }

    public static Expr negate(Expr number) {
        return new Expr.Unary(number.type(), number);
    }

    /** Returns {@code left && right}. Neither may have an effect, as either may be dropped. */
    public static Expr and(Expr left, Expr right) {
        if (isTrue(left) || isFalse(right)) {
            return right;
        }
        return isFalse(left) || isTrue(right) ? left : new Expr.Binary(Operator.AND, left, right);
    }

    /** Returns {@code left || right}. Neither may have an effect, as either may be dropped. */
    public static Expr or(Expr left, Expr right) {
        if (isFalse(left) || isTrue(right) || (left instanceof Local && left.equals(right))) {
            return right;
        }
        return isTrue(left) || isFalse(right) ? left : new Expr.Binary(Operator.OR, left, right);
    }

    public static Expr choose(Expr condition, Expr ifTrue, Expr ifFalse) {
        if (condition instanceof Expr.Constant) {
            return isTrue(condition) ? ifTrue : ifFalse;
        }
        return new Expr.Choice(ifTrue.type(), condition, ifTrue, ifFalse);
    }

    public static Expr binary(Expr left, Operator operator, Expr right) {
        return new Expr.Binary(operator, left, right);
    }

    public static Expr add(Expr left, Expr right) {
        Integer known = intValue(right);
        return known != null ? add(left, known) : binary(left, Operator.ADD, right);
    }

    /** Adds to an int. */
    public static Expr add(Expr left, int right) {
        Integer known = intValue(left);
        if (known != null) {
            return constant(known + right);
        }
        if (left instanceof Expr.Binary sum && sum.operator() == Operator.ADD) {
            Integer addend = intValue(sum.right());
            if (addend != null) {
                return add(sum.left(), addend + right);
            }
        }
        return right == 0 ? left : binary(left, Operator.ADD, constant(right));
    }

    public static Expr subtract(Expr left, Expr right) {
        return binary(left, Operator.SUBTRACT, right);
    }

    /** Multiplies an int. */
    public static Expr multiply(Expr left, int right) {
        Integer known = intValue(left);
        if (known != null) {
            return constant(known * right);
        }
        return right == 1 ? left : binary(left, Operator.MULTIPLY, constant(right));
    }

    public static Expr equal(Expr left, Expr right) {
        return binary(left, Operator.EQUAL, right);
    }

    public static Expr notEqual(Expr left, Expr right) {
        return binary(left, Operator.NOT_EQUAL, right);
    }

    public static Expr less(Expr left, Expr right) {
        return binary(left, Operator.LESS, right);
    }

    public static Expr convert(Expr operand, Class<?> type) {
        if (operand.type() == type) {
            return operand;
        }
        if (operand instanceof Expr.Constant known
                && known.value() instanceof Number number
                && type != byte.class
                && type != short.class) {
            return new Expr.Constant(type, Interpreter.convert(number, type));
        }
        return new Expr.Convert(type, operand);
    }

    public static Expr.Element element(Expr array, Expr index) {
        return new Expr.Element(array, index);
    }

    /** Calls the public static method of this name that accepts the arguments as they are. */
    public static Expr call(Class<?> owner, String name, Expr... arguments) {
        List<Expr> list = List.of(arguments);
        return new Expr.Call(Methods.find(owner, name, list), list);
    }

    /** Calls the receiver's public method of this name that accepts the arguments as they are. */
    public static Expr invoke(Expr receiver, String name, Expr... arguments) {
        List<Expr> all = new ArrayList<>(arguments.length + 1);
        all.add(receiver);
        Collections.addAll(all, arguments);
        return new Expr.Call(Methods.find(receiver.type(), name, all.subList(1, all.size())), all);
    }

    /** Returns the value of a constant int, or null for any other expression. */
    public static @Nullable Integer intValue(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value() instanceof Integer value ? value : null;
    }
}
