package dev.sinter.engine.function.collation;

import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.term.LambdaVariable;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The functions that compare the elements of arrays, made of others that are given the elements' keys. */
record CollatedArrays(FunctionDefinition function, Invocation call) {
    /** Binds a function whose result holds no element. */
    Term search() {
        Invocation met = met(2);
        return function.bind(met.withValues(i -> CollationKey.of(met.argument(i))));
    }

    /** Returns the call under one collation, once the function has accepted its types. */
    private Invocation met(int count) {
        Invocation met = CollationPrecedence.among(call.arity(count), i -> true);
        function.bind(met);
        return met;
    }

    Term extreme() {
        return call.binder()
                .let(
                        met(1).argument(0),
                        array -> call.binder()
                                .let(
                                        CollationKey.of(array),
                                        keys -> elementAt(
                                                call,
                                                array,
                                                call.function(
                                                        "array_position", keys, call.function(call.name(), keys)))));
    }

    /** Returns the element at a result of {@code array_position}, which is null if that found none. */
    static Term elementAt(Invocation call, Term array, Term position) {
        return call.function("get", array, call.function("-", call.cast(position, DataType.INT), Literal.of(1)));
    }

    Term distinct() {
        return distinct(met(1).argument(0));
    }

    private Term distinct(Term given) {
        return call.binder()
                .let(
                        given,
                        array -> call.binder().let(boxedKeys(array), keys -> {
                            Term firsts = call.function("array_distinct", keys);
                            return map(
                                    firsts,
                                    1,
                                    key -> elementAt(call, array, call.function("array_position", keys, key.get(0))));
                        }));
    }

    Term remove() {
        Invocation met = met(2);
        DataType type = function.bind(met).type();
        return call.binder()
                .let(
                        call.cast(met.argument(0), type),
                        array -> call.binder()
                                .let(
                                        CollationKey.of(call.cast(met.argument(1), Types.elementOf(type))),
                                        unwanted -> call.function(
                                                "if",
                                                call.function("isnull", unwanted),
                                                Literal.nullOf(type),
                                                filter(
                                                        array,
                                                        element -> call.function(
                                                                "not",
                                                                call.function(
                                                                        "<=>", CollationKey.of(element), unwanted))))));
    }

    /** Binds the union, the intersection and the difference. */
    Term combine() {
        Invocation met = met(2);
        DataType type = function.bind(met).type();
        Term left = call.cast(met.argument(0), type);
        Term right = call.cast(met.argument(1), type);
        if (call.name().equals("array_union")) {
            return distinct(call.function("concat", left, right));
        }
        Literal wanted = Literal.of(call.name().equals("array_intersect"));
        return call.binder()
                .let(
                        left,
                        array -> call.binder()
                                .let(
                                        boxedKeys(right),
                                        keys -> call.function(
                                                "if",
                                                call.function("isnull", keys),
                                                Literal.nullOf(type),
                                                distinct(filter(
                                                        array,
                                                        element -> call.function(
                                                                "=",
                                                                call.function(
                                                                        "array_contains", keys, boxedKey(element)),
                                                                wanted))))));
    }

    /** Sorts by whether an element is null, its key and its index, so that equal ones keep their order. */
    Term sort() {
        Term checked = function.bind(call);
        boolean nullsLast = call.name().equals("array_sort");
        if (nullsLast && call.count() == 2) {
            return checked;
        }
        Term ascending = call.count() == 2 ? call.argument(1) : Literal.TRUE;
        Term entries = map(
                call.argument(0),
                2,
                element -> call.function(
                        "struct",
                        nullsLast ? call.function("isnull", element.get(0)) : Literal.FALSE,
                        CollationKey.of(element.get(0)),
                        call.function("if", ascending, element.get(1), call.function("negative", element.get(1))),
                        Retype.withoutCollation(element.get(0))));
        return Retype.of(
                call.function("[]", call.function("sort_array", entries, ascending), Literal.of("col4")),
                checked.type());
    }

    /** Within a struct, a null equals a null. */
    private Term boxedKey(Term element) {
        return call.function("struct", CollationKey.of(element));
    }

    private Term boxedKeys(Term array) {
        return map(array, 1, element -> boxedKey(element.get(0)));
    }

    private Term map(Term array, int parameters, Function<List<LambdaVariable>, Term> body) {
        return call.binder().callWithLambda("transform", call.position(), array, parameters, body);
    }

    private Term filter(Term array, UnaryOperator<Term> test) {
        return call.binder().callWithLambda("filter", call.position(), array, 1, element -> test.apply(element.get(0)));
    }
}
