package dev.sinter.engine.function.collection;

import static dev.sinter.engine.emit.Exprs.constant;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.function.nested.MapHalf;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Locale;

/** The functions that look for something in an array. */
public final class Searches {
    private Searches() {}

    @SqlFunction(
            name = "array_contains",
            signature = "(array<T>, T) -> boolean",
            doc = "Whether an element equals the value; null if none does and one is null.")
    static Term contains(Invocation call) {
        return containing(call, CollectionArguments.array(call.arity(2), 0));
    }

    @SqlFunction(name = "map_contains_key", signature = "(map<K, V>, K) -> boolean", doc = "Whether a map has the key.")
    static Term containsKey(Invocation call) {
        CollectionArguments.mapType(call.arity(2), 0);
        return containing(call, MapHalf.KEYS.of(call.argument(0)));
    }

    /** Returns whether an operation is {@code array_contains}, whose arguments are the array and the value. */
    public static boolean isContains(Operation operation) {
        return operation == Search.CONTAINS;
    }

    private static Term containing(Invocation call, Term array) {
        if (Types.isVoid(call.argument(1).type())) {
            throw call.mismatch(1, "a value of a known type");
        }
        return call.apply(Search.CONTAINS, DataType.BOOLEAN, sought(call, array));
    }

    @SqlFunction(
            name = "array_position",
            signature = "(array<T>, T) -> bigint",
            doc = "The position, from 1, of the first element that equals the value, or 0.")
    static Term position(Invocation call) {
        return call.apply(Search.POSITION, DataType.BIGINT, sought(call, CollectionArguments.array(call.arity(2), 0)));
    }

    @SqlFunction(
            name = "array_remove",
            signature = "(array<T>, T) -> array<T>",
            doc = "The elements that do not equal the value.")
    static Term remove(Invocation call) {
        List<Term> arguments = sought(call, CollectionArguments.array(call.arity(2), 0));
        return call.apply(Search.REMOVE, arguments.get(0).type(), arguments);
    }

    private static List<Term> sought(Invocation call, Term array) {
        List<Term> arguments = CollectionArguments.arrayAndElement(call, array, 1);
        call.requireOrderable(arguments.get(1).type());
        return arguments;
    }

    @SqlFunction(name = "array_compact", signature = "(array<T>) -> array<T>", doc = "The elements that are not null.")
    static Term compact(Invocation call) {
        Term array = call.arity(1).array(0);
        DataType type = Types.elementOf(array.type());
        return Filtering.of(array, call.binder().lambda(List.of(type), element -> Not.of(IsNull.of(element.get(0)))));
    }

    @SqlFunction(
            name = {"array_min", "array_max"},
            signature = "(array<T>) -> T",
            doc = "The least or the greatest element that is not null.")
    static Term extreme(Invocation call) {
        Term array = call.arity(1).array(0);
        call.requireOrderable(array.type());
        return call.apply(
                call.name().equals("array_min") ? Search.MIN : Search.MAX, Types.elementOf(array.type()), array);
    }

    private enum Search implements Lowering.Strict, Lowering.Looping {
        CONTAINS,
        POSITION,
        REMOVE,
        MIN,
        MAX;

        @Override
        public String label() {
            return "array_" + name().toLowerCase(Locale.ROOT);
        }

        @Override
        public Value apply(Code code, Call call, List<Value> arguments) {
            Elements elements = arguments.get(0).elements();
            return switch (this) {
                case CONTAINS -> contains(code, elements, arguments.get(1));
                case POSITION -> {
                    Expr index = Ordering.indexOf(code, elements, arguments.get(1));
                    yield Value.of(code, DataType.BIGINT, Exprs.convert(Exprs.add(index, 1), long.class));
                }
                case REMOVE -> {
                    Expr kept = Filtering.positionsWhere(
                            code,
                            elements,
                            (element, index) -> Exprs.not(Ordering.same(code, element, arguments.get(1))));
                    yield Value.array(elements.select(code, kept));
                }
                case MIN, MAX -> extreme(code, elements);
            };
        }

        private static Value contains(Code code, Elements elements, Value sought) {
            Local found = code.variable("found", Exprs.FALSE);
            Local unknown = code.variable("unknown", Exprs.FALSE);
            elements.forEach(
                    code,
                    (element, index, exit) -> code.when(
                            element.isNull(),
                            () -> code.assign(unknown, Exprs.TRUE),
                            () -> code.when(Ordering.equal(code, element, sought), () -> {
                                code.assign(found, Exprs.TRUE);
                                code.assign(unknown, Exprs.FALSE);
                                code.leave(exit);
                            })));
            return Value.of(code, DataType.BOOLEAN, found).withNull(unknown);
        }

        private Value extreme(Code code, Elements elements) {
            Local best = code.variable("best", constant(-1));
            elements.forEach(
                    code,
                    (element, index, exit) -> code.when(
                            Exprs.not(element.isNull()),
                            () -> code.block(kept -> {
                                code.when(Exprs.not(Exprs.less(best, constant(0))), () -> {
                                    Value soFar = elements.get(best);
                                    Expr better = this == MIN
                                            ? Ordering.less(code, element, soFar)
                                            : Ordering.less(code, soFar, element);
                                    code.leaveIf(Exprs.not(better), kept);
                                });
                                code.assign(best, index);
                            })));
            return elements.getOrNull(code, best);
        }
    }
}
