package dev.sinter.engine.function.aggregate;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import java.util.Locale;

/** Variances, correlations and percentiles. */
public final class Statistics {
    private Statistics() {}

    @SqlFunction(
            name = {"var_samp", "variance", "var_pop"},
            signature = "(double) -> double",
            doc = "The variance of a sample or, for var_pop, of a whole population.",
            aggregate = true)
    static Term variance(Invocation call) {
        return ofColumn(call, call.name().equals("var_pop") ? Variance.VAR_POP : Variance.VAR_SAMP);
    }

    @SqlFunction(
            name = {"stddev_samp", "stddev", "std", "stddev_pop"},
            signature = "(double) -> double",
            doc = "The standard deviation of a sample or, for stddev_pop, of a whole population.",
            aggregate = true)
    static Term deviation(Invocation call) {
        return ofColumn(call, call.name().equals("stddev_pop") ? Variance.STDDEV_POP : Variance.STDDEV_SAMP);
    }

    @SqlFunction(
            name = {"skewness", "kurtosis"},
            signature = "(double) -> double",
            doc = "The skewness or the excess kurtosis of a whole population; null if the values never vary.",
            aggregate = true)
    static Term shape(Invocation call) {
        return ofColumn(call, HigherMoment.valueOf(call.name().toUpperCase(Locale.ROOT)));
    }

    @SqlFunction(
            name = {"covar_samp", "covar_pop"},
            signature = "(double, double) -> double",
            doc = "The covariance of a sample or of a whole population, over the pairs without a null.",
            aggregate = true)
    static Term covariance(Invocation call) {
        return ofPairs(call, call.name().equals("covar_pop") ? Covariance.COVAR_POP : Covariance.COVAR_SAMP, 0);
    }

    @SqlFunction(
            name = "corr",
            signature = "(double, double) -> double",
            doc = "Pearson's correlation of the pairs without a null; null if either side never varies.",
            aggregate = true)
    static Term correlation(Invocation call) {
        return ofPairs(call, Covariance.CORR, 0);
    }

    private static Term ofColumn(Invocation call, AggregateFunction statistic) {
        return AggregateCall.of(call, statistic, DataType.DOUBLE, call.arity(1).argument(0, DataType.DOUBLE));
    }

    /** Returns a statistic of both arguments. The other one raises no error where the leading one is null. */
    static Term ofPairs(Invocation call, Covariance statistic, int leading) {
        Term first = call.arity(2).argument(leading, DataType.DOUBLE);
        Term second = call.argument(1 - leading, DataType.DOUBLE);
        if (second.canFail() && first.isDeterministic()) {
            second = call.function("nvl2", first, second, Literal.nullOf(DataType.DOUBLE));
        }
        return AggregateCall.of(call, statistic, DataType.DOUBLE, first, second);
    }

    @SqlFunction(
            name = "median",
            signature = "(double or interval) -> double or interval",
            doc = "The middle value, or the mean of the two in the middle.",
            aggregate = true)
    static Term median(Invocation call) {
        return percentile(
                call,
                call.arity(1).argument(0),
                Literal.of(1L),
                new Percentile(new Fractions(Literal.of(0.5)), false, true));
    }

    @SqlFunction(
            name = "percentile",
            signature =
                    "(double or interval, fraction double or array<double>, frequency bigint = 1) -> double, interval or array",
            doc = "The exact value at each constant fraction of the way from the least to the greatest, interpolated.",
            aggregate = true)
    static Term percentile(Invocation call) {
        Term frequency = call.arity(2, 3).count() == 3 ? call.argument(2) : Literal.of(1L);
        if (!Types.isIntegral(frequency.type()) && !Types.isVoid(frequency.type())) {
            throw call.mismatch(2, "an integer");
        }
        return percentile(
                call,
                call.argument(0),
                call.cast(frequency, DataType.BIGINT),
                new Percentile(Fractions.of(call, 1), false, true));
    }

    @SqlFunction(
            name = {"percentile_cont", "percentile_disc"},
            signature = "(fraction double) WITHIN GROUP (ORDER BY double or interval) -> double or interval",
            doc =
                    "The value at a fraction of the order: interpolated or, for percentile_disc, the first that reaches it.",
            aggregate = true)
    static Term percentileWithinGroup(Invocation call) {
        WithinGroup.arity(call, 1, 1);
        WithinGroup order = WithinGroup.of(call);
        order.require(call, 1);
        WithinGroup.Key key = order.keys().get(0);
        boolean discrete = call.name().equals("percentile_disc");
        return percentile(
                call, key.term(), Literal.of(1L), new Percentile(Fractions.of(call, 0), discrete, key.ascending()));
    }

    private static Term percentile(Invocation call, Term given, Term frequency, Percentile function) {
        boolean interval = given.type() instanceof IntervalType;
        if (!interval && !Coercion.canCastImplicitly(given.type(), DataType.DOUBLE, call.ansi())) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    call.name() + " needs numbers or intervals, but " + given + " is " + given.type()
                            + ". Cast it, or use percentile_approx for dates and timestamps.");
        }
        Term value = interval ? given : call.cast(given, DataType.DOUBLE);
        DataType type = function.fractions().resultType(BasicAggregates.typeOfMean(value.type()));
        return AggregateCall.of(call, function, type, value, frequency);
    }
}
