package dev.sinter.engine.function.window;

import static dev.sinter.ErrorCondition.COUNTER_DIFF_NEGATIVE_COUNTER_VALUE;
import static dev.sinter.ErrorCondition.COUNTER_DIFF_START_TIME_DECREASED;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.decimal.WideDecimals;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.function.Function;
import java.util.function.Supplier;

/** How much a cumulative counter has grown since its last reading. The arguments are the counter and its start time. */
public enum CounterDiff implements WindowFunction {
    INSTANCE;

    @SqlFunction(
            name = "counter_diff",
            signature = "(value number, start_time timestamp = null) -> number",
            doc =
                    "The rise of a counter since the last row in which it is not null; null at first, and after a fall or a later start time.",
            parameters = {"value", "start_time=NULL"})
    static Term bind(Invocation call) {
        Term given = call.arity(1, 2).argument(0);
        if (!Types.isNumeric(given.type()) && !Types.isVoid(given.type())) {
            throw call.mismatch(0, "a number");
        }
        Term counter = Types.isVoid(given.type()) ? call.cast(given, DataType.DOUBLE) : given;
        boolean timed = call.count() == 2 && !Types.isVoid(call.argument(1).type());
        Term start = timed ? call.argument(1) : Literal.nullOf(DataType.TIMESTAMP);
        if (!start.type().equals(DataType.TIMESTAMP) && !start.type().equals(DataType.TIMESTAMP_NTZ)) {
            throw call.mismatch(1, "a timestamp");
        }
        return WindowCall.of(call, INSTANCE, counter.type(), counter, start);
    }

    @Override
    public String label() {
        return "counter_diff";
    }

    @Override
    public Supplier<Value> prepare(Rows rows, Call call) {
        Code code = rows.code();
        Expr readings = Offset.markPresent(rows, call.argument(0));
        return () -> {
            Expr position = code.let("position", Exprs.invoke(rows.cursor(), "position"));
            Function<Term, Value> current = rows.at(position);
            return current.apply(call.argument(0)).map(code, call.type(), counter -> {
                code.when(
                        isNegative(code, counter),
                        () -> code.raise(call.position(), Exprs.call(CounterDiff.class, "negative")));
                Expr last = code.let(
                        "last",
                        Exprs.convert(Exprs.invoke(readings, "step", position, Exprs.constant(-1L)), int.class));
                return Value.unless(
                        code, Exprs.less(last, Exprs.invoke(rows.cursor(), "partitionStart")), call.type(), () -> {
                            Function<Term, Value> previous = rows.at(last);
                            Expr restarted = restarted(
                                    code, call, previous.apply(call.argument(1)), current.apply(call.argument(1)));
                            Value before = previous.apply(call.argument(0)).present();
                            return Value.unless(
                                    code,
                                    Exprs.or(restarted, Ordering.less(code, counter, before)),
                                    call.type(),
                                    () -> Value.of(code, call.type(), difference(code, counter.code(), before.code())));
                        });
            });
        };
    }

    private static Expr restarted(Code code, Call call, Value earlier, Value later) {
        Local restarted = code.variable("restarted", Exprs.FALSE);
        code.when(Exprs.not(Exprs.or(earlier.isNull(), later.isNull())), () -> {
            code.when(
                    Exprs.less(later.code(), earlier.code()),
                    () -> code.raise(call.position(), Exprs.call(CounterDiff.class, "startDecreased")));
            code.assign(restarted, Exprs.less(earlier.code(), later.code()));
        });
        return restarted;
    }

    private static Expr isNegative(Code code, Value counter) {
        Expr number = counter.code().type() == Int128.class
                ? code.let("high", Exprs.invoke(counter.code(), "high"))
                : counter.code();
        return Exprs.less(number, Exprs.zero(number.type()));
    }

    /** Neither is negative, so the difference cannot overflow. */
    private static Expr difference(Code code, Expr counter, Expr before) {
        return counter.type() == Int128.class
                ? Exprs.call(
                        WideDecimals.class,
                        "difference",
                        counter,
                        before,
                        code.state().wide())
                : Exprs.subtract(counter, before);
    }

    public static SinterException negative() {
        return new SinterException(
                COUNTER_DIFF_NEGATIVE_COUNTER_VALUE,
                "counter_diff got a counter below 0. Filter out such rows, or use lag.");
    }

    public static SinterException startDecreased() {
        return new SinterException(
                COUNTER_DIFF_START_TIME_DECREASED,
                "A counter's start time is before that of its last row. Partition the window by counter, and order it by time.");
    }

    @Override
    public boolean accepts(Frame frame) {
        return frame.equals(Frame.ROWS_SO_FAR);
    }

    @Override
    public boolean usesFrame() {
        return false;
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        call.arguments().forEach(argument -> needs.require(argument, Need.ALL));
    }
}
