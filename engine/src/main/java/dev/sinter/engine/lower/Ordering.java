package dev.sinter.engine.lower;

import static dev.sinter.engine.emit.Exprs.call;
import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.invoke;
import static dev.sinter.engine.emit.Exprs.not;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.runtime.Floats;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.function.BiConsumer;

/** SQL's order and equality of two values of one orderable type. Within arrays and structs, null is the least value. */
public final class Ordering {
    private Ordering() {}

    /** Returns whether two values that are not null are equal. */
    public static Expr equal(Code code, Value left, Value right) {
        DataType type = left.type();
        if (Types.isFloating(type) && !isNumber(left) && !isNumber(right)) {
            return onDoubles("equal", left, right);
        }
        if (Types.carrier(type).isPrimitive()) {
            return Exprs.equal(left.code(), right.code());
        }
        return Types.isNested(type) || RowLayout.isWideDecimal(type)
                ? Exprs.equal(compare(code, left, right), constant(0))
                : invoke(left.code(), "sameBytes", right.code());
    }

    /** Returns whether two values are equal or both null. */
    public static Expr same(Code code, Value left, Value right) {
        Local same = code.variable("same", Exprs.and(left.isNull(), right.isNull()));
        code.when(not(Exprs.or(left.isNull(), right.isNull())), () -> code.assign(same, equal(code, left, right)));
        return same;
    }

    /** Returns the index of the first element that equals a value which is not null, or -1. */
    public static Expr indexOf(Code code, Elements elements, Value value) {
        Local found = code.variable("found", constant(-1));
        elements.forEach(
                code,
                (element, index, exit) -> code.when(
                        not(element.isNull()),
                        () -> code.when(equal(code, element, value), () -> {
                            code.assign(found, index);
                            code.leave(exit);
                        })));
        return found;
    }

    /** Returns whether one value that is not null comes before another. */
    public static Expr less(Code code, Value left, Value right) {
        Class<?> carrier = Types.carrier(left.type());
        if (carrier == int.class || carrier == long.class || isNumber(right)) {
            return Exprs.less(left.code(), right.code());
        }
        if (isNumber(left)) {
            return not(Exprs.binary(right.code(), Operator.LESS_OR_EQUAL, left.code()));
        }
        return Types.isFloating(left.type())
                ? onDoubles("less", left, right)
                : Exprs.less(compare(code, left, right), constant(0));
    }

    /** Returns an int whose sign orders two values that are not null. */
    public static Expr compare(Code code, Value left, Value right) {
        Class<?> carrier = Types.carrier(left.type());
        if (Types.isNested(left.type())) {
            Local order = code.variable("order", constant(0));
            code.block(decided -> compareParts(code, left, right, order, decided));
            return order;
        }
        if (Types.isFloating(left.type())) {
            return onDoubles("compare", left, right);
        }
        if (!carrier.isPrimitive()) {
            return invoke(left.code(), "compareTo", right.code());
        }
        Class<?> owner = carrier == boolean.class ? Boolean.class : carrier == int.class ? Integer.class : Long.class;
        return call(owner, "compare", left.code(), right.code());
    }

    /** Returns whether values of a type have a {@link #prefix}. */
    public static boolean hasPrefix(DataType type) {
        return !Types.isNested(type) && !RowLayout.isWideDecimal(type);
    }

    /** Returns a long that orders values which are not null, but may be the same for some that differ. */
    public static Expr prefix(Value value) {
        if (Types.isFloating(value.type())) {
            Expr number = call(Floats.class, "normalize", Exprs.convert(value.code(), double.class));
            return call(Floats.class, "toOrdered", number);
        }
        return Types.carrier(value.type()).isPrimitive() ? Words.of(value) : invoke(value.code(), "prefix");
    }

    /** Returns an int whose sign orders two values, with null first. */
    public static Expr compareNullsFirst(Code code, Value left, Value right) {
        Local order = new Local(int.class, "order");
        code.when(
                Exprs.or(left.isNull(), right.isNull()),
                () -> code.assign(order, call(Boolean.class, "compare", right.isNull(), left.isNull())),
                () -> code.assign(order, compare(code, left, right)));
        return order;
    }

    private static void compareParts(Code code, Value left, Value right, Local order, Label decided) {
        BiConsumer<Value, Value> comparePart = (a, b) -> {
            code.assign(order, compareNullsFirst(code, a, b));
            code.leaveIf(Exprs.notEqual(order, constant(0)), decided);
        };
        if (left.type() instanceof StructType struct) {
            for (int i = 0; i < struct.size(); i++) {
                comparePart.accept(left.field(i), right.field(i));
            }
            return;
        }
        Elements a = left.elements();
        Elements b = right.elements();
        code.repeat(
                call(Math.class, "min", a.length(), b.length()),
                (index, exit) -> comparePart.accept(a.get(index), b.get(index)));
        code.assign(order, Exprs.subtract(a.length(), b.length()));
    }

    /** Against a floating-point constant other than NaN, Java's operators can give SQL's order. */
    private static boolean isNumber(Value value) {
        return Types.isFloating(value.type())
                && value.code() instanceof Expr.Constant constant
                && constant.value() instanceof Number number
                && !Double.isNaN(number.doubleValue());
    }

    private static Expr onDoubles(String method, Value left, Value right) {
        return call(
                Floats.class,
                method,
                Exprs.convert(left.code(), double.class),
                Exprs.convert(right.code(), double.class));
    }
}
