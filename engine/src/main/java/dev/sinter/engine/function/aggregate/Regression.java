package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;

/** The aggregates of a linear regression of y on x. Each counts only the pairs without a null. */
public final class Regression {
    private Regression() {}

    @SqlFunction(
            name = "regr_count",
            signature = "(y number, x number) -> bigint",
            doc = "The number of pairs without a null.",
            aggregate = true)
    static Term count(Invocation call) {
        return call.function("count", number(call.arity(2), 0), number(call, 1));
    }

    @SqlFunction(
            name = {"regr_avgx", "regr_avgy"},
            signature = "(y number, x number) -> double or decimal",
            doc = "The mean of x or of y, over the pairs without a null.",
            aggregate = true)
    static Term mean(Invocation call) {
        return call.function("avg", wherePaired(call));
    }

    @SqlFunction(
            name = {"regr_sxx", "regr_syy"},
            signature = "(y double, x double) -> double",
            doc = "The sum of the squared deviations of x or of y from its mean, over the pairs without a null.",
            aggregate = true)
    static Term squares(Invocation call) {
        return AggregateCall.of(
                call, Variance.SUM_OF_SQUARES, DataType.DOUBLE, call.cast(wherePaired(call), DataType.DOUBLE));
    }

    @SqlFunction(
            name = "regr_sxy",
            signature = "(y double, x double) -> double",
            doc = "The sum of the products of the deviations of x and y from their means.",
            aggregate = true)
    static Term products(Invocation call) {
        return Statistics.ofPairs(call, Covariance.REGR_SXY, 0);
    }

    @SqlFunction(
            name = {"regr_slope", "regr_intercept"},
            signature = "(y double, x double) -> double",
            doc = "The slope or the intercept of the least-squares line; null if x never varies.",
            aggregate = true)
    static Term line(Invocation call) {
        boolean isSlope = call.name().equals("regr_slope");
        return Statistics.ofPairs(call, isSlope ? Covariance.REGR_SLOPE : Covariance.REGR_INTERCEPT, 1);
    }

    @SqlFunction(
            name = "regr_r2",
            signature = "(y double, x double) -> double",
            doc = "The share of the variance of y that the least-squares line explains; null if x never varies.",
            aggregate = true)
    static Term determination(Invocation call) {
        return Statistics.ofPairs(call, Covariance.REGR_R2, 0);
    }

    /** Returns the column that the function's name ends with, or null where the other is. y is tested first. */
    private static Term wherePaired(Invocation call) {
        Term y = number(call.arity(2), 0);
        Term x = number(call, 1);
        Term column = call.name().endsWith("x") ? x : y;
        Term unpaired = call.function("or", call.function("isnull", y), call.function("isnull", x));
        return call.function("if", unpaired, Literal.nullOf(column.type()), column);
    }

    private static Term number(Invocation call, int index) {
        return Types.isNumeric(call.argument(index).type())
                ? call.argument(index)
                : call.argument(index, DataType.DOUBLE);
    }
}
