package dev.sinter.engine.function.collection;

import static dev.sinter.ErrorCondition.COMPARATOR_RETURNS_NULL;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** The functions that sort an array. They order its positions, with the comparison compiled inline, and give a view. */
public final class Sorting {
    private Sorting() {}

    @SqlFunction(
            name = "sort_array",
            signature = "(array<T>, ascending boolean = true) -> array<T>",
            doc = "The elements in order, with null as the least value.")
    static Term sortArray(Invocation call) {
        Term array = call.arity(1, 2).array(0);
        call.requireOrderable(array.type());
        if (call.count() == 2 && call.argument(1).type().equals(DataType.STRING)) {
            throw call.mismatch(1, "a boolean");
        }
        Literal ascending = call.constantOr(1, Literal.TRUE);
        if (ascending.isNull()) {
            return Literal.nullOf(array.type());
        }
        return call.apply(ascending.booleanValue() ? Order.ASCENDING : Order.DESCENDING, array.type(), array);
    }

    @SqlFunction(
            name = "array_sort",
            signature = "(array<T>[, (T, T) -> int]) -> array<T>",
            doc = "The elements in the order that the lambda's sign gives, or else ascending with nulls last.")
    static Term arraySort(Invocation call) {
        DataType element = CollectionArguments.elementType(call.arity(1, 2), 0);
        Term array = call.argument(0);
        if (call.count() == 1) {
            call.requireOrderable(element);
            return call.apply(Order.NULLS_LAST, array.type(), array);
        }
        Lambda comparator = CollectionArguments.giving(call, call.lambda(1, element, element), DataType.INT);
        return byLambda(call, array, comparator);
    }

    public static Term byLambda(Invocation call, Term array, Lambda comparator) {
        return call.apply(Order.BY_LAMBDA, array.type(), array, comparator);
    }

    /** Returns the positions of settled elements in the order of a comparison, as an {@code IntList}. */
    public static Expr positionsInOrder(Code code, Elements elements, BiFunction<Value, Value, Expr> comparison) {
        return positionsInOrder(code, newSorter(code), false, elements, comparison);
    }

    private static Expr newSorter(Code code) {
        return code.state().object(PositionSorter.class, "sorter", environment -> new PositionSorter());
    }

    private static Expr positionsInOrder(
            Code code, Expr sorter, boolean prefixed, Elements elements, BiFunction<Value, Value, Expr> comparison) {
        code.run(sorter, "start", elements.length(), Exprs.constant(prefixed));
        code.loop(Exprs.invoke(sorter, "hasQuestion", code.state().heartbeat()), exit -> {
            Value later = elements.get(code.let("later", Exprs.invoke(sorter, "later")));
            Value earlier = elements.get(code.let("earlier", Exprs.invoke(sorter, "earlier")));
            code.run(sorter, "answer", comparison.apply(later, earlier));
        });
        return code.let("order", Exprs.invoke(sorter, "result"));
    }

    public static SinterException nullComparison() {
        return new SinterException(
                COMPARATOR_RETURNS_NULL,
                "The lambda of array_sort gave null. Have it give -1, 0 or 1 for null elements too.");
    }

    private enum Order implements Lowering {
        ASCENDING,
        DESCENDING,
        NULLS_LAST,
        BY_LAMBDA;

        @Override
        public String label() {
            return "sort_" + name().toLowerCase(Locale.ROOT);
        }

        @Override
        public Value lower(Scope scope, Call call) {
            Code code = scope.code();
            return scope.evaluate(call.argument(0)).map(code, call.type(), array -> {
                Elements elements = array.elements();
                Expr sorter = newSorter(code);
                boolean prefixed = this != BY_LAMBDA && Ordering.hasPrefix(elements.type());
                if (prefixed) {
                    elements.forEach(code, (element, index, exit) -> setPrefix(code, sorter, index, element));
                }
                Expr order = positionsInOrder(
                        code, sorter, prefixed, elements, (left, right) -> compare(scope, call, left, right));
                return Value.array(elements.select(code, order));
            });
        }

        private void setPrefix(Code code, Expr sorter, Expr index, Value element) {
            code.when(
                    element.isNull(),
                    () -> code.run(
                            sorter,
                            "setPrefix",
                            index,
                            Exprs.constant(this == ASCENDING ? Long.MIN_VALUE : Long.MAX_VALUE)),
                    () -> {
                        Expr prefix = Ordering.prefix(element.present());
                        code.run(
                                sorter,
                                "setPrefix",
                                index,
                                this == DESCENDING ? Exprs.subtract(Exprs.constant(-1L), prefix) : prefix);
                    });
        }

        private Expr compare(Scope scope, Call call, Value left, Value right) {
            Code code = scope.code();
            return switch (this) {
                case ASCENDING -> Ordering.compareNullsFirst(code, left, right);
                case DESCENDING -> Ordering.compareNullsFirst(code, right, left);
                case NULLS_LAST -> {
                    Expr order = Ordering.compareNullsFirst(code, left, right);
                    yield Exprs.choose(Exprs.or(left.isNull(), right.isNull()), Exprs.negate(order), order);
                }
                case BY_LAMBDA -> {
                    Value order = scope.apply(call.lambda(1), left, right);
                    code.when(
                            order.isNull(),
                            () -> code.raise(call.position(), Exprs.call(Sorting.class, "nullComparison")));
                    yield order.code();
                }
            };
        }

        @Override
        public void need(Call call, Need need, Needs needs) {
            Need compared = Need.ALL;
            if (this == BY_LAMBDA) {
                List<Need> sides = needs.ofParameters(call.lambda(1), Need.ALL);
                compared = Needs.union(sides.get(0), sides.get(1));
            }
            needs.require(call.argument(0), Needs.union(need, Need.of(Need.ELEMENTS, compared)));
        }

        @Override
        public boolean canFail() {
            return this == BY_LAMBDA;
        }
    }
}
