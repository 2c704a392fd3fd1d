package dev.sinter.engine.function.aggregate;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import java.util.Arrays;

/** Variances, correlations and percentiles. */
public final class Statistics {
    private Statistics() {}

    @SqlFunction(
            name = {"var_samp", "variance", "var_pop"},
            signature = "(double) -> double",
            doc = "The variance of a sample or, for var_pop, of a whole population.",
            aggregate = true)
    static Term variance(Invocation call) {
        return moments(call, call.name().equals("var_pop") ? Moments.VAR_POP : Moments.VAR_SAMP);
    }

    @SqlFunction(
            name = {"stddev_samp", "stddev", "std", "stddev_pop"},
            signature = "(double) -> double",
            doc = "The standard deviation of a sample or, for stddev_pop, of a whole population.",
            aggregate = true)
    static Term deviation(Invocation call) {
        return moments(call, call.name().equals("stddev_pop") ? Moments.STDDEV_POP : Moments.STDDEV_SAMP);
    }

    @SqlFunction(
            name = {"covar_samp", "covar_pop"},
            signature = "(double, double) -> double",
            doc = "The covariance of a sample or of a whole population, over the pairs without a null.",
            aggregate = true)
    static Term covariance(Invocation call) {
        return moments(call, call.name().equals("covar_pop") ? Moments.COVAR_POP : Moments.COVAR_SAMP);
    }

    @SqlFunction(
            name = "corr",
            signature = "(double, double) -> double",
            doc = "Pearson's correlation of the pairs without a null; null if either side never varies.",
            aggregate = true)
    static Term correlation(Invocation call) {
        return moments(call, Moments.CORR);
    }

    private static Term moments(Invocation call, Moments statistic) {
        call.arity(statistic.isOfPairs() ? 2 : 1);
        Term[] columns = new Term[call.count()];
        Arrays.setAll(columns, i -> call.argument(i, DataType.DOUBLE));
        return AggregateCall.of(call, statistic, DataType.DOUBLE, columns);
    }

    @SqlFunction(
            name = "median",
            signature = "(double or interval) -> double or interval",
            doc = "The middle value, or the mean of the two in the middle.",
            aggregate = true)
    static Term median(Invocation call) {
        return percentile(call.arity(1), 0, Literal.of(1L), new Percentile(Literal.of(0.5), false, true));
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
                call, 0, call.cast(frequency, DataType.BIGINT), new Percentile(fractions(call, 1), false, true));
    }

    @SqlFunction(
            name = {"percentile_cont", "percentile_disc"},
            signature = "(fraction double) WITHIN GROUP (ORDER BY double or interval) -> double or interval",
            doc =
                    "The value at a fraction of the order: interpolated or, for percentile_disc, the first that reaches it.",
            aggregate = true)
    static Term percentileWithinGroup(Invocation call) {
        if (call.count() != 3) {
            throw new SinterException("WRONG_NUM_ARGS", call.name() + " takes one fraction, and one key to order by.");
        }
        boolean discrete = call.name().equals("percentile_disc");
        boolean ascending = call.constant(2, DataType.BOOLEAN).booleanValue();
        return percentile(call, 1, Literal.of(1L), new Percentile(fractions(call, 0), discrete, ascending));
    }

    private static Term percentile(Invocation call, int index, Term frequency, Percentile function) {
        boolean interval = call.argument(index).type() instanceof IntervalType;
        Term value = interval ? call.argument(index) : call.argument(index, DataType.DOUBLE);
        DataType type = BasicAggregates.typeOfMean(value.type());
        return AggregateCall.of(
                call,
                function,
                function.fractions().type() instanceof ArrayType ? ArrayType.of(type) : type,
                value,
                frequency);
    }

    private static Literal fractions(Invocation call, int index) {
        boolean several = call.argument(index).type() instanceof ArrayType;
        Literal fractions = call.constant(index, several ? ArrayType.of(DataType.DOUBLE) : DataType.DOUBLE);
        Folder folder = call.binder().folder();
        int count = several && !fractions.isNull()
                ? folder.fold(call.function("size", fractions)).intValue()
                : 1;
        for (int i = 0; i < count; i++) {
            Literal fraction = several ? folder.fold(call.function("get", fractions, Literal.of(i))) : fractions;
            if (fraction.isNull() || !((double) fraction.value() >= 0 && (double) fraction.value() <= 1)) {
                throw new SinterException(
                        "DATATYPE_MISMATCH", call.name() + " got the fraction " + fraction + ". Give one from 0 to 1.");
            }
        }
        return fractions;
    }
}
