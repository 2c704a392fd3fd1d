package dev.sinter.engine.function.aggregate;

import static dev.sinter.ErrorCondition.NON_FOLDABLE_ARGUMENT;
import static dev.sinter.ErrorCondition.UNEXPECTED_INPUT_TYPE;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.aggregate.state.ValueCounts;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.LongConsumer;

/** The most frequent value. Of several it is the first in their order, so that it does not depend on the threads. */
public record Mode(DataType type, boolean ascending) implements ObjectAggregate {
    @SqlFunction(
            name = "mode",
            signature = "(T, deterministic boolean = false) or () WITHIN GROUP (ORDER BY T) -> T",
            doc = "The most frequent value. Of several it is the least, or the first in the order that is given.",
            aggregate = true)
    static Term bind(Invocation call) {
        int count = WithinGroup.arity(call, 0, 2);
        if (count == 2) {
            checkFlag(call);
        }
        WithinGroup order = WithinGroup.of(call);
        order.require(call, count == 0 ? 1 : 0);
        Term value = count == 0 ? order.keys().get(0).term() : call.argument(0);
        boolean ascending = count > 0 || order.keys().get(0).ascending();
        return AggregateCall.of(call, new Mode(value.type(), ascending), value.type(), value);
    }

    private static void checkFlag(Invocation call) {
        Term flag = call.known(1);
        if (!flag.isConstant()) {
            throw new SinterException(
                    NON_FOLDABLE_ARGUMENT, "Argument 2 of mode cannot vary. Replace " + flag + " by true or false.");
        }
        if (call.binder().folder().fold(flag).isNull()) {
            throw call.mismatch(1, "true or false");
        }
        if (!flag.type().equals(DataType.BOOLEAN)) {
            throw new SinterException(
                    UNEXPECTED_INPUT_TYPE, "Argument 2 of mode is " + flag.type() + ". Give true or false.");
        }
    }

    @Override
    public String label() {
        return "mode";
    }

    @Override
    public Class<ValueCounts> stateClass() {
        return ValueCounts.class;
    }

    @Override
    public GrowingState newState(LongConsumer reserve) {
        return new ValueCounts(reserve);
    }

    @Override
    public void addPresent(Code code, Expr counts, List<Value> arguments) {
        code.run(counts, "add", ValueWriter.toKey(code, 1, arguments::get));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        Expr counts = objectOf(state);
        Local best = code.variable("best", Exprs.constant(-1));
        Expr none = Exprs.less(best, Exprs.constant(0));
        code.repeat(
                Exprs.invoke(counts, "size"),
                (index, exit) -> code.when(
                        Exprs.invoke(counts, "isMode", index),
                        () -> code.when(
                                none,
                                () -> code.assign(best, index),
                                () -> code.when(precedes(code, counts, index, best), () -> code.assign(best, index)))));
        return Value.unless(code, none, type, () -> valueAt(code, counts, best));
    }

    private Expr precedes(Code code, Expr counts, Expr index, Expr other) {
        if (!Types.isOrderable(type)) {
            return Exprs.FALSE;
        }
        return Ordering.less(
                code,
                valueAt(code, counts, ascending ? index : other),
                valueAt(code, counts, ascending ? other : index));
    }

    private Value valueAt(Code code, Expr counts, Expr index) {
        StructType row = StructType.of(StructField.of("value", type));
        return Value.of(
                        code,
                        row,
                        Exprs.invoke(counts, "get", index, code.state().slice()))
                .field(0)
                .present();
    }
}
