package dev.sinter.connector.spark.translate;

import dev.sinter.connector.spark.translate.expression.Scalars;
import dev.sinter.connector.spark.translate.expression.Translation;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigInteger;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.aggregate.AggregateFunction;
import org.jspecify.annotations.Nullable;

/**
 * Computes the columns in which Spark passes one aggregate from phase to phase.
 *
 * <pre>
 * count                  the count
 * min, max, bit_*, sum   the value so far, or null if there is none
 * sum of decimals        the sum, from 0, or null after an overflow; whether no value has come
 * avg                    the sum, from 0, or null after an overflow; the count
 * first, last            the value; whether there is one
 * </pre>
 */
final class AggregateState {
    private final AggregateUse use;
    private final Measures measures;
    private final DataType resultType;

    /** The type of the first column. */
    private final DataType type;

    private final boolean addsDecimals;

    AggregateState(AggregateFunction function, Measures measures) {
        this.use = AggregateUse.of(function);
        this.measures = measures;
        this.resultType = Translation.typeOf(function);
        this.type = Translation.typeOf(function.aggBufferAttributes().head());
        this.addsDecimals = use.adds() && type instanceof DecimalType;
    }

    boolean dependsOnOrder() {
        return use.dependsOnOrder();
    }

    /** Returns the state of the rows of a group that pass a filter. */
    List<Scalar> ofRows(List<Scalar> arguments, @Nullable Scalar filter) {
        if (use.dependsOnOrder()) {
            Scalar counted = use.ignoresNulls() ? arguments.get(0) : Scalars.TRUE;
            return List.of(own(arguments, filter), Scalars.test("not", isZero(count(counted, filter))));
        }
        if (!addsDecimals && !use.name().equals("avg")) {
            return List.of(own(arguments, filter));
        }
        Scalar value = addsDecimals ? arguments.get(0) : new Scalar.Cast(arguments.get(0), type, Scalar.Cast.Mode.ANSI);
        Scalar count = count(value, filter);
        Scalar sum = Scalars.call("if", type, isZero(count), zero(), measures.add("try_sum", type, value, filter));
        return List.of(sum, use.name().equals("avg") ? count : isZero(count));
    }

    /** Returns the state that the earlier states of a group make together. */
    List<Scalar> ofStates(List<Scalar> state) {
        Scalar first = state.get(0);
        if (use.dependsOnOrder()) {
            Scalar value = measures.add(Scalars.call(use.name(), type, first), state.get(1), false);
            return List.of(value, orElse(measures.add("max", DataType.BOOLEAN, state.get(1), null), Scalars.FALSE));
        } else if (use.name().equals("count")) {
            return List.of(total(first));
        } else if (use.name().equals("avg")) {
            return List.of(mergedSum(first), total(state.get(1)));
        } else if (addsDecimals) {
            return List.of(
                    mergedSum(first), orElse(measures.add("min", DataType.BOOLEAN, state.get(1), null), Scalars.TRUE));
        }
        return List.of(own(state, null));
    }

    Scalar result(List<Scalar> state) {
        Scalar first = state.get(0);
        if (use.name().equals("avg")) {
            Scalar count = state.get(1);
            Scalar mean = addsDecimals
                    ? new Scalar.DecimalStep(
                            Scalar.DecimalStep.Kind.MEAN, List.of(checked(first), count), resultType, use.ansi())
                    : new Scalar.Call("/", List.of(first, count), resultType, false);
            return Scalars.call("if", resultType, isZero(count), Scalars.nullOf(resultType), mean);
        }
        return addsDecimals ? Scalars.call("if", type, state.get(1), Scalars.nullOf(type), checked(first)) : first;
    }

    private Scalar own(List<Scalar> arguments, @Nullable Scalar filter) {
        return measures.add(new Scalar.Call(use.name(), arguments, type, use.ansi()), filter, use.ignoresNulls());
    }

    private Scalar count(Scalar value, @Nullable Scalar filter) {
        return measures.add("count", DataType.BIGINT, value, filter);
    }

    private Scalar total(Scalar counts) {
        return Scalars.call(
                "coalesce", DataType.BIGINT, measures.add("sum", DataType.BIGINT, counts, null), Scalars.of(0L));
    }

    /** An overflow in any one state is an overflow of the whole. */
    private Scalar mergedSum(Scalar sums) {
        DataType wider = type instanceof DecimalType decimal
                ? DecimalType.of(Math.min(decimal.precision() + 10, DecimalType.MAX_PRECISION), decimal.scale())
                : type;
        Scalar sum = new Scalar.Cast(measures.add("try_sum", wider, sums, null), type, Scalar.Cast.Mode.TRY);
        Scalar overflowed = measures.add("max", DataType.BOOLEAN, Scalars.test("isnull", sums), null);
        return Scalars.call(
                "case", type, Scalars.test("isnull", overflowed), zero(), overflowed, Scalars.nullOf(type), sum);
    }

    private Scalar checked(Scalar sum) {
        return new Scalar.DecimalStep(Scalar.DecimalStep.Kind.CHECKED_SUM, List.of(sum), type, use.ansi());
    }

    private Scalar zero() {
        return new Scalar.Constant(type, addsDecimals ? BigInteger.ZERO : (Object) 0d);
    }

    private static Scalar isZero(Scalar count) {
        return Scalars.test("=", count, Scalars.of(0L));
    }

    private static Scalar orElse(Scalar flag, Scalar otherwise) {
        return Scalars.test("coalesce", flag, otherwise);
    }
}
