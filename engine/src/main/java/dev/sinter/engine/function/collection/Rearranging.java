package dev.sinter.engine.function.collection;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;
import static dev.sinter.engine.emit.Exprs.add;
import static dev.sinter.engine.emit.Exprs.subtract;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.nested.GetElement;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Locale;

/** The functions that give some of an array's elements, or all in another order, as a view. */
public final class Rearranging {
    private Rearranging() {}

    /** Binds {@code reverse} of an array. */
    public static Term reverse(Invocation call) {
        return call.apply(View.REVERSE, call.argument(0).type(), call.argument(0));
    }

    @SqlFunction(
            name = "slice",
            signature = "(array<T>, start int, length int) -> array<T>",
            doc = "The elements from a position, counted from 1 or from -1 at the end.")
    static Term slice(Invocation call) {
        Term array = call.arity(3).array(0);
        return call.apply(
                View.SLICE, array.type(), array, call.argument(1, DataType.INT), call.argument(2, DataType.INT));
    }

    @SqlFunction(
            name = "flatten",
            signature = "(array<array<T>>) -> array<T>",
            doc = "The elements of all the inner arrays; null if one of those is null.")
    static Term flatten(Invocation call) {
        DataType inner = CollectionArguments.elementType(call.arity(1), 0);
        if (!(inner instanceof ArrayType)) {
            throw call.mismatch(0, "an array of arrays");
        }
        return call.apply(View.FLATTEN, inner, call.argument(0));
    }

    public static int sliceLength(int size, int start, int length) {
        if (start == 0 || length < 0) {
            throw new SinterException(
                    INVALID_PARAMETER_VALUE,
                    "slice got the start " + start + " and the length " + length
                            + ". Start from 1, or from -1 at the end, and use a length of 0 or more.");
        }
        int first = GetElement.fromOne(start, size);
        return first < 0 || first >= size ? 0 : Math.min(length, size - first);
    }

    private enum View implements Lowering.Strict {
        REVERSE,
        SLICE,
        FLATTEN;

        @Override
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public Value apply(Code code, Call call, List<Value> arguments) {
            Elements source = arguments.get(0).elements();
            Expr size = source.length();
            return switch (this) {
                case REVERSE ->
                    Value.array(source.derive(
                            source.type(),
                            size,
                            index -> source.get(code.let("index", subtract(add(size, -1), index)))));
                case SLICE -> {
                    Expr start = arguments.get(1).code();
                    code.at(call.position());
                    Expr length = code.let(
                            "length",
                            Exprs.call(
                                    Rearranging.class,
                                    "sliceLength",
                                    size,
                                    start,
                                    arguments.get(2).code()));
                    Expr first = code.let("first", Exprs.call(GetElement.class, "fromOne", start, size));
                    yield Value.array(source.derive(
                            source.type(), length, index -> source.get(code.let("index", add(first, index)))));
                }
                case FLATTEN -> flatten(code, source);
            };
        }

        /** Lists, for each element, which inner array it is in and where. */
        private static Value flatten(Code code, Elements arrays) {
            Expr outer = code.state().positions();
            Expr inner = code.state().positions();
            Local sawNull = code.variable("sawNull", Exprs.FALSE);
            code.run(outer, "clear");
            code.run(inner, "clear");
            arrays.forEach(
                    code,
                    (array, which, exit) -> code.when(
                            array.isNull(),
                            () -> code.assign(sawNull, Exprs.TRUE),
                            () -> code.repeat(array.elements().length(), (index, stop) -> {
                                code.run(outer, "add", which);
                                code.run(inner, "add", index);
                            })));
            DataType type = Types.elementOf(arrays.type());
            Elements owners = arrays.select(code, outer);
            return Value.array(owners.derive(
                            type,
                            owners.length(),
                            index -> owners.get(index)
                                    .map(
                                            code,
                                            type,
                                            array -> array.elements()
                                                    .get(code.let("index", Exprs.invoke(inner, "get", index))))))
                    .withNull(sawNull);
        }

        @Override
        public void need(Call call, Need need, Needs needs) {
            needs.require(call.argument(0), this == FLATTEN ? Need.of(Need.ELEMENTS, need) : need);
            call.arguments().stream().skip(1).forEach(argument -> needs.require(argument, Need.ALL));
        }

        @Override
        public boolean canFail() {
            return this == SLICE;
        }

        @Override
        public int cost() {
            return this == FLATTEN ? COSTLY : 1;
        }
    }
}
