package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.collection.Sorting;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.List;

/** The aggregates that give back values of their rows: one of them, or an array. */
public final class ValueAggregates {
    private static final int MAX_K = 100_000;

    private ValueAggregates() {}

    @SqlFunction(
            name = {"first", "first_value", "any_value", "last", "last_value"},
            signature = "(T, ignoreNulls boolean = false) -> T",
            doc = "The value of the first row or, for last and last_value, of the last. Takes IGNORE NULLS.",
            aggregate = true)
    static Term firstLast(Invocation call) {
        Term value = call.arity(1, 2).argument(0);
        Term ignoresNulls = call.count() == 2 ? call.known(1) : Literal.FALSE;
        if (!ignoresNulls.equals(Literal.TRUE) && !ignoresNulls.equals(Literal.FALSE)) {
            throw call.mismatch(1, "the word true or false");
        }
        FirstLast function =
                new FirstLast(value.type(), call.name().startsWith("last"), ignoresNulls.equals(Literal.TRUE));
        return AggregateCall.of(call, function, value.type(), value);
    }

    @SqlFunction(
            name = {"max_by", "min_by"},
            signature = "(T, key K[, count int]) -> T or array<T>",
            doc =
                    "The value beside the greatest or the least key; with a count, an array of those beside that many keys.",
            aggregate = true)
    static Term minMaxBy(Invocation call) {
        Term value = call.arity(2, 3).argument(0);
        Term key = call.argument(1);
        call.requireOrderable(key.type());
        boolean max = call.name().equals("max_by");
        return call.count() == 3
                ? topK(call, value, key, max)
                : AggregateCall.of(call, new MinMaxBy(value.type(), key.type(), max), value.type(), value, key);
    }

    /** Collects the pairs that have a key, sorts them by it, and takes the values of the first few. */
    private static Term topK(Invocation call, Term value, Term key, boolean max) {
        Literal count = call.constant(2, DataType.INT);
        if (count.isNull() || count.intValue() < 1 || count.intValue() > MAX_K) {
            throw call.mismatch(2, "from 1 to " + MAX_K);
        }
        Literal keyName = Literal.of("key");
        Literal valueName = Literal.of("value");
        Term pair = call.function("named_struct", keyName, key, valueName, value);
        Term pairs = collect(
                call, call.function("if", call.function("isnull", key), Literal.nullOf(pair.type()), pair), false);
        Lambda byKey = call.binder().lambda(List.of(pair.type(), pair.type()), sides -> {
            Term first = call.function("[]", sides.get(max ? 1 : 0), keyName);
            Term second = call.function("[]", sides.get(max ? 0 : 1), keyName);
            return call.function("if", call.function("<", first, second), Literal.of(-1), Literal.of(1));
        });
        Term best = call.function("slice", Sorting.byLambda(call, pairs, byKey), Literal.of(1), count);
        Term values = call.function("[]", best, valueName);
        Term none = call.function("=", call.function("size", pairs), Literal.of(0));
        return call.function("if", none, Literal.nullOf(values.type()), values);
    }

    @SqlFunction(
            name = {"collect_list", "array_agg"},
            signature = "(T) -> array<T>",
            doc = "The values in the order of their rows, without nulls unless RESPECT NULLS follows.",
            aggregate = true)
    static Term collectList(Invocation call) {
        return collect(call, call.arity(1).argument(0), false);
    }

    @SqlFunction(
            name = "collect_set",
            signature = "(T) -> array<T>",
            doc = "The distinct values in no set order, without null unless RESPECT NULLS follows.",
            aggregate = true)
    static Term collectSet(Invocation call) {
        call.requireOrderable(call.arity(1).argument(0).type());
        return collect(call, call.argument(0), true);
    }

    private static Term collect(Invocation call, Term value, boolean distinct) {
        return call.apply(
                new AggregateCall(new Collect(value.type(), true), distinct, false), ArrayType.of(value.type()), value);
    }
}
