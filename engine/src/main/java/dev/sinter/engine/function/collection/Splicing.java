package dev.sinter.engine.function.collection;

import static dev.sinter.engine.emit.Exprs.constant;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.function.nested.GetElement;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.StrictVariadic;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The functions that make a longer array, or one string of an array. */
public final class Splicing {
    private Splicing() {}

    /** Binds {@code concat} of arrays. */
    public static Term concat(Invocation call) {
        IntStream.range(0, call.count()).forEach(i -> CollectionArguments.array(call, i));
        return concat(call, call.unify(call.arguments()));
    }

    static Term concat(Invocation call, List<Term> arrays) {
        return call.apply(Concatenation.INSTANCE, arrays.get(0).type(), arrays);
    }

    @SqlFunction(
            name = {"array_append", "array_prepend"},
            signature = "(array<T>, T) -> array<T>",
            doc = "The array with one more element, at its end or at its start.")
    static Term append(Invocation call) {
        return insert(call.arity(2), Literal.of(call.name().equals("array_append") ? -1 : 1), 1);
    }

    @SqlFunction(
            name = "array_insert",
            signature = "(array<T>, position int, T) -> array<T>",
            doc = "The array with a value at a position, counted from 1 or from -1 at the end. Nulls fill any gap.")
    static Term insert(Invocation call) {
        return insert(call, call.arity(3).smallInteger(1), 2);
    }

    private static Term insert(Invocation call, Term position, int valueIndex) {
        List<Term> typed = CollectionArguments.arrayAndElement(call, CollectionArguments.array(call, 0), valueIndex);
        return call.apply(Insertion.INSTANCE, typed.get(0).type(), typed.get(0), position, typed.get(1));
    }

    @SqlFunction(
            name = "array_repeat",
            signature = "(T, count int) -> array<T>",
            doc = "An array of one value, repeated.")
    static Term repeat(Invocation call) {
        Term value = call.arity(2).argument(0);
        Term count = call.exactly(1, DataType.INT, "an int");
        return call.apply(Repetition.INSTANCE, ArrayType.of(value.type()), value, count);
    }

    @SqlFunction(
            name = "array_join",
            signature = "(array<string>, separator string[, forNull string]) -> string",
            doc = "The elements with a separator between them. Nulls are left out unless a replacement is given.")
    static Term join(Invocation call) {
        Term array = call.arity(2, 3).argument(0, ArrayType.of(DataType.STRING));
        Term separator = call.string(1);
        if (call.count() == 2) {
            return unlessNull(call, array, strings -> call.function("concat_ws", separator, strings));
        }
        return unlessNull(
                call,
                call.string(2),
                replacement -> unlessNull(call, array, strings -> {
                    Lambda replace = call.binder()
                            .lambda(
                                    List.of(DataType.STRING),
                                    element -> call.function("coalesce", element.get(0), replacement));
                    return call.function(
                            "concat_ws", separator, call.apply(Mapping.INSTANCE, strings.type(), strings, replace));
                }));
    }

    private static Term unlessNull(Invocation call, Term term, UnaryOperator<Term> body) {
        return call.binder().let(term, value -> call.function("case", Not.of(IsNull.of(value)), body.apply(value)));
    }

    /** Returns the index at which an inserted value lands, which is negative if that is before the array's start. */
    public static int insertionIndex(int size, int position) {
        int index = GetElement.fromOne(position, size + 1);
        Limits.checkElements(Math.max(size + 1L, Math.abs((long) position)));
        return index;
    }

    private enum Concatenation implements StrictVariadic {
        INSTANCE;

        @Override
        public String label() {
            return "concat";
        }

        @Override
        public Value apply(Code code, Call call, List<Value> arrays) {
            return Value.array(
                    new Spliced(code, arrays.stream().map(Value::elements).toList(), call.position()));
        }

        @Override
        public void need(Call call, Need need, Needs needs) {
            call.arguments().forEach(array -> needs.require(array, need));
        }
    }

    private enum Insertion implements Lowering {
        INSTANCE;

        @Override
        public String label() {
            return "array_insert";
        }

        @Override
        public Value lower(Scope scope, Call call) {
            Code code = scope.code();
            return scope.strictly(call.type(), call.arguments().subList(0, 2), given -> {
                Elements source = given.get(0).elements();
                Value inserted = scope.evaluate(call.argument(2));
                code.at(call.position());
                Expr index = code.let(
                        "index",
                        Exprs.call(
                                Splicing.class,
                                "insertionIndex",
                                source.length(),
                                given.get(1).code()));
                Expr before = code.let("before", Exprs.call(Math.class, "max", index, constant(0)));
                Expr after = code.let(
                        "after", Exprs.call(Math.class, "max", Exprs.subtract(source.length(), index), constant(0)));
                return Value.array(new Spliced(
                        code,
                        List.of(
                                source.derive(source.type(), before, at -> source.getOrNull(code, at)),
                                Spliced.repeated(inserted, constant(1)),
                                source.derive(
                                        source.type(),
                                        after,
                                        at -> source.getOrNull(code, code.let("index", Exprs.add(index, at))))),
                        call.position()));
            });
        }

        @Override
        public void need(Call call, Need need, Needs needs) {
            needs.require(call.argument(0), need);
            needs.require(call.argument(1), Need.ALL);
            needs.require(call.argument(2), need.part(Need.ELEMENTS));
        }
    }

    private enum Repetition implements Lowering {
        INSTANCE;

        @Override
        public String label() {
            return "array_repeat";
        }

        @Override
        public Value lower(Scope scope, Call call) {
            Code code = scope.code();
            Value value = scope.evaluate(call.argument(0));
            return scope.evaluate(call.argument(1)).map(code, call.type(), count -> {
                code.at(call.position());
                Expr wanted = Exprs.convert(Exprs.call(Math.class, "max", count.code(), constant(0)), long.class);
                return Value.array(
                        Spliced.repeated(value, code.let("length", Exprs.call(Limits.class, "checkElements", wanted))));
            });
        }

        @Override
        public void need(Call call, Need need, Needs needs) {
            needs.require(call.argument(0), need.part(Need.ELEMENTS));
            needs.require(call.argument(1), Need.ALL);
        }
    }
}
