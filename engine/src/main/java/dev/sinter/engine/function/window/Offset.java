package dev.sinter.engine.function.window;

import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.window.MarkedRows;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Cell;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The value of another row, or else a default. The arguments are those two.
 *
 * @param inFrame whether rows are counted from just before the frame, and not from the current one
 * @param rows how many rows further on it lies, or back if negative
 */
public record Offset(String label, boolean inFrame, long rows, boolean ignoresNulls) implements WindowFunction {
    @SqlFunction(
            name = {"lag", "lead"},
            signature = "(T, rows int = 1, default T = null) -> T",
            doc =
                    "The value so many rows before or after this one, or the default if there is no such row. Takes IGNORE NULLS.")
    static Term neighbor(Invocation call) {
        Term value = call.arity(1, 3).argument(0);
        Literal rows = call.constantOr(1, Literal.of(1));
        if (rows.isNull()) {
            throw call.mismatch(1, "a number of rows");
        }
        Term fallback = call.argumentOr(2, Literal.nullOf(value.type()));
        long forward = call.name().equals("lag") ? -rows.longValue() : rows.longValue();
        return WindowCall.of(call, new Offset(call.name(), false, forward, false), value.type(), value, fallback);
    }

    @SqlFunction(
            name = "nth_value",
            signature = "(T, n int) -> T",
            doc = "The value of the frame's nth row, counted from 1. Takes IGNORE NULLS.")
    static Term nthValue(Invocation call) {
        Term value = call.arity(2).argument(0);
        Literal rows = call.constant(1, DataType.INT);
        if (rows.isNull() || rows.intValue() < 1) {
            throw call.mismatch(1, "above 0");
        }
        Offset function = new Offset(call.name(), true, rows.longValue(), false);
        return WindowCall.of(call, function, value.type(), value, Literal.nullOf(value.type()));
    }

    @Override
    public Supplier<Value> prepare(Rows window, Call call) {
        Code code = window.code();
        Expr cursor = window.cursor();
        UnaryOperator<Expr> step = ignoresNulls && rows != 0
                ? stepAmongPresent(window, call.argument(0))
                : from -> Exprs.add(Exprs.convert(from, long.class), Exprs.constant(rows));
        return () -> {
            Expr current = invoke(cursor, "position");
            Expr target = code.let("target", step.apply(inFrame ? Exprs.add(window.frameStart(), -1) : current));
            Expr start = Exprs.convert(invoke(cursor, "partitionStart"), long.class);
            Expr end = Exprs.convert(inFrame ? window.frameEnd() : invoke(cursor, "partitionEnd"), long.class);
            return Cell.choose(
                    code,
                    call.type(),
                    Exprs.and(Exprs.not(Exprs.less(target, start)), Exprs.less(target, end)),
                    () -> window.at(Exprs.convert(target, int.class)).apply(call.argument(0)),
                    () -> window.at(current).apply(call.argument(1)));
        };
    }

    private UnaryOperator<Expr> stepAmongPresent(Rows window, Term value) {
        Expr present = markPresent(window, value);
        return from -> invoke(present, "step", from, Exprs.constant(rows));
    }

    /** Emits a first pass that gives the {@code MarkedRows} whose value is not null, so that a run of nulls is never searched. */
    static Expr markPresent(Rows window, Term value) {
        Code code = window.code();
        Expr present = code.state().object(MarkedRows.class, "present", environment -> new MarkedRows());
        code.run(present, "reset", window.cursor());
        code.repeat(invoke(window.cursor(), "rowCount"), (index, exit) -> {
            Expr position = code.let("position", Exprs.add(invoke(window.cursor(), "first"), index));
            code.when(Exprs.not(window.at(position).apply(value).isNull()), () -> code.run(present, "mark", position));
        });
        return present;
    }

    @Override
    public boolean accepts(Frame frame) {
        return inFrame;
    }

    @Override
    public boolean usesFrame() {
        return inFrame;
    }

    @Override
    public WindowFunction ignoringNulls(boolean ignores) {
        return new Offset(label, inFrame, rows, ignores);
    }
}
