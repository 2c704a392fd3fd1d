package dev.sinter.connector.spark.translate;

import dev.sinter.connector.spark.translate.expression.Functions;
import dev.sinter.connector.spark.translate.expression.Untranslatable;
import dev.sinter.spi.fragment.Scalar;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.aggregate.AggregateFunction;
import org.apache.spark.sql.catalyst.expressions.aggregate.Average;
import org.apache.spark.sql.catalyst.expressions.aggregate.BitAndAgg;
import org.apache.spark.sql.catalyst.expressions.aggregate.BitOrAgg;
import org.apache.spark.sql.catalyst.expressions.aggregate.BitXorAgg;
import org.apache.spark.sql.catalyst.expressions.aggregate.Count;
import org.apache.spark.sql.catalyst.expressions.aggregate.First;
import org.apache.spark.sql.catalyst.expressions.aggregate.Last;
import org.apache.spark.sql.catalyst.expressions.aggregate.Max;
import org.apache.spark.sql.catalyst.expressions.aggregate.Min;
import org.apache.spark.sql.catalyst.expressions.aggregate.Sum;
import org.apache.spark.sql.types.AnsiIntervalType;

/** One of the aggregates on the allow-list, by its name in SQL, with its flags. */
record AggregateUse(String name, boolean ansi, boolean ignoresNulls) {
    private static final Map<Class<?>, String> PLAIN = Map.of(
            Count.class, "count",
            Min.class, "min",
            Max.class, "max",
            BitAndAgg.class, "bit_and",
            BitOrAgg.class, "bit_or",
            BitXorAgg.class, "bit_xor");

    static AggregateUse of(AggregateFunction function) {
        String plain = PLAIN.get(function.getClass());
        if (plain != null) {
            return new AggregateUse(plain, true, false);
        } else if (function instanceof Sum sum) {
            return adding("sum", sum, sum.evalContext().evalMode());
        } else if (function instanceof Average average) {
            return adding("avg", average, average.evalMode());
        } else if (function instanceof First first) {
            return new AggregateUse("first", true, first.ignoreNulls());
        } else if (function instanceof Last last) {
            return new AggregateUse("last", true, last.ignoreNulls());
        }
        throw new Untranslatable("the aggregate " + function.prettyName());
    }

    private static AggregateUse adding(String name, AggregateFunction function, Object evalMode) {
        Scalar.Cast.Mode mode = Functions.modeOf(evalMode);
        Untranslatable.refuseIf(mode == Scalar.Cast.Mode.TRY, "the aggregate try_" + name);
        Untranslatable.refuseIf(function.dataType() instanceof AnsiIntervalType, "the " + name + " of intervals");
        return new AggregateUse(name, mode == Scalar.Cast.Mode.ANSI, false);
    }

    boolean adds() {
        return name.equals("sum") || name.equals("avg");
    }

    boolean dependsOnOrder() {
        return name.equals("first") || name.equals("last");
    }
}
