package dev.sinter.engine.function.window;

import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.Supplier;

/** The functions of a row's place in its partition. Each is a method of the {@code WindowCursor}. */
public record Ranking(String label, String method, Frame frame) implements WindowFunction {
    private static final WindowCall ROW_NUMBER =
            new WindowCall(new Ranking("row_number", "rowNumber", Frame.ROWS_SO_FAR), Frame.WHOLE);

    @SqlFunction(name = "row_number", signature = "() -> int", doc = "The row's number in its partition, from 1.")
    static Term rowNumber(Invocation call) {
        return call.arity(0).apply(ROW_NUMBER, DataType.INT);
    }

    @SqlFunction(
            name = "rank",
            signature = "() -> int",
            doc = "1 more than the number of rows before this one and its peers.")
    static Term rank(Invocation call) {
        return of(call, "rank", DataType.INT);
    }

    @SqlFunction(
            name = "dense_rank",
            signature = "() -> int",
            doc = "The number of distinct keys of the order, up to this row's.")
    static Term denseRank(Invocation call) {
        return of(call, "denseRank", DataType.INT);
    }

    @SqlFunction(name = "percent_rank", signature = "() -> double", doc = "The rank on a scale from 0 to 1.")
    static Term percentRank(Invocation call) {
        return of(call, "percentRank", DataType.DOUBLE);
    }

    @SqlFunction(
            name = "cume_dist",
            signature = "() -> double",
            doc = "The share of the rows that are before this one or its peers.")
    static Term cumulativeDistribution(Invocation call) {
        return WindowCall.of(call.arity(0), new Ranking(call.name(), "cumeDist", Frame.RANGE_SO_FAR), DataType.DOUBLE);
    }

    @SqlFunction(
            name = "ntile",
            signature = "(count int = 1) -> int",
            doc =
                    "The row's bucket, from 1, when the partition is cut into that many. The first ones take any rows left over.")
    static Term ntile(Invocation call) {
        Literal buckets = call.arity(0, 1).constantOr(0, Literal.of(1));
        if (call.count() == 1
                && (!call.argument(0).type().equals(DataType.INT) || buckets.isNull() || buckets.intValue() < 1)) {
            throw call.mismatch(0, "an int above 0");
        }
        return of(call, "ntile", DataType.INT, buckets);
    }

    /** Returns {@code row_number()}, as the function of a window operator. */
    public static Term rowNumber() {
        return new Call(ROW_NUMBER, DataType.INT, List.of(), Call.NOWHERE);
    }

    public static boolean isRowNumber(Term function) {
        return function instanceof Call call && call.operation().equals(ROW_NUMBER);
    }

    private static Term of(Invocation call, String method, DataType type, Term... arguments) {
        return WindowCall.of(call, new Ranking(call.name(), method, Frame.ROWS_SO_FAR), type, arguments);
    }

    @Override
    public Supplier<Value> prepare(Rows rows, Call call) {
        Expr[] arguments = call.arguments().stream()
                .map(argument -> Exprs.constant(((Literal) argument).intValue()))
                .toArray(Expr[]::new);
        return () -> Value.of(rows.code(), call.type(), Exprs.invoke(rows.cursor(), method, arguments));
    }

    @Override
    public boolean accepts(Frame given) {
        return given.equals(frame);
    }

    @Override
    public boolean usesFrame() {
        return false;
    }
}
