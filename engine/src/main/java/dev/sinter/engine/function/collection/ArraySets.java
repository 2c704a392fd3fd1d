package dev.sinter.engine.function.collection;

import static dev.sinter.engine.emit.Exprs.constant;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Locale;

/** Arrays as sets. Each keeps the order of first appearance, counts null as a value, and gives 0.0 for -0.0. */
public final class ArraySets {
    private ArraySets() {}

    @SqlFunction(name = "array_distinct", signature = "(array<T>) -> array<T>", doc = "The elements, each once.")
    static Term distinct(Invocation call) {
        Term array = call.arity(1).array(0);
        call.requireOrderable(array.type());
        return call.apply(SetOperation.UNION, array.type(), array);
    }

    @SqlFunction(
            name = {"array_union", "array_intersect", "array_except"},
            signature = "(array<T>, array<T>) -> array<T>",
            doc = "The distinct elements that are in either array, in both, or in the first alone.")
    static Term combine(Invocation call) {
        List<Term> arrays = CollectionArguments.comparableArrays(call);
        SetOperation operation =
                SetOperation.valueOf(call.name().substring("array_".length()).toUpperCase(Locale.ROOT));
        return call.apply(operation, arrays.get(0).type(), arrays);
    }

    @SqlFunction(
            name = "arrays_overlap",
            signature = "(array<T>, array<T>) -> boolean",
            doc = "Whether the arrays share an element; null if they do not, neither is empty, and one holds a null.")
    static Term overlap(Invocation call) {
        return call.apply(Overlap.INSTANCE, DataType.BOOLEAN, CollectionArguments.comparableArrays(call));
    }

    private enum SetOperation implements Lowering.Strict, Lowering.Looping {
        UNION,
        INTERSECT,
        EXCEPT;

        @Override
        public String label() {
            return "array_" + name().toLowerCase(Locale.ROOT);
        }

        @Override
        public Value apply(Code code, Call call, List<Value> arrays) {
            ElementSet result = new ElementSet(code, Types.elementOf(call.type()));
            if (this == UNION) {
                arrays.forEach(array -> result.addAll(array.elements()));
            } else {
                ElementSet other = ElementSet.of(code, arrays.get(1).elements(), call.argument(1) instanceof Literal);
                arrays.get(0)
                        .elements()
                        .forEach(code, (element, index, exit) -> result.addIf(element, other, this == INTERSECT));
            }
            return Value.array(result.elements());
        }
    }

    private enum Overlap implements Lowering.Strict, Lowering.Looping {
        INSTANCE;

        @Override
        public String label() {
            return "arrays_overlap";
        }

        @Override
        public Value apply(Code code, Call call, List<Value> arrays) {
            Elements left = arrays.get(0).elements();
            Elements right = arrays.get(1).elements();
            ElementSet rights = ElementSet.of(code, right, call.argument(1) instanceof Literal);
            Local shared = code.variable("shared", Exprs.FALSE);
            Local sawNull = code.variable("sawNull", Exprs.not(rights.lacks(Value.nullOf(right.type()))));
            left.forEach(
                    code,
                    (element, index, exit) -> code.when(
                            element.isNull(),
                            () -> code.assign(sawNull, Exprs.TRUE),
                            () -> code.when(Exprs.not(rights.lacks(element.present())), () -> {
                                code.assign(shared, Exprs.TRUE);
                                code.leave(exit);
                            })));
            Expr neitherEmpty =
                    Exprs.and(Exprs.less(constant(0), left.length()), Exprs.less(constant(0), right.length()));
            return Value.of(code, DataType.BOOLEAN, shared)
                    .withNull(code.let("isNull", Exprs.and(Exprs.and(sawNull, Exprs.not(shared)), neitherEmpty)));
        }
    }
}
