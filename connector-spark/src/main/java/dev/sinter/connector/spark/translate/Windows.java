package dev.sinter.connector.spark.translate;

import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.translate.expression.Expressions;
import dev.sinter.connector.spark.translate.expression.Scalars;
import dev.sinter.connector.spark.translate.expression.Translation;
import dev.sinter.connector.spark.translate.expression.Untranslatable;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.CumeDist;
import org.apache.spark.sql.catalyst.expressions.CurrentRow$;
import org.apache.spark.sql.catalyst.expressions.DenseRank;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Lag;
import org.apache.spark.sql.catalyst.expressions.Lead;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.NTile;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.PercentRank;
import org.apache.spark.sql.catalyst.expressions.Rank;
import org.apache.spark.sql.catalyst.expressions.RowFrame$;
import org.apache.spark.sql.catalyst.expressions.RowNumber;
import org.apache.spark.sql.catalyst.expressions.SpecialFrameBoundary;
import org.apache.spark.sql.catalyst.expressions.SpecifiedWindowFrame;
import org.apache.spark.sql.catalyst.expressions.WindowExpression;
import org.apache.spark.sql.catalyst.expressions.aggregate.AggregateExpression;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.window.WindowExec;
import org.jspecify.annotations.Nullable;

/** Translates windows, which Sinter sorts for by itself. */
final class Windows {
    private static final Map<Class<?>, String> RANKINGS = Map.of(
            RowNumber.class, "row_number",
            Rank.class, "rank",
            DenseRank.class, "dense_rank",
            PercentRank.class, "percent_rank",
            CumeDist.class, "cume_dist");

    private Windows() {}

    static Step translate(WindowExec window, Translation translation) {
        SparkPlan child = Operators.unsorted(window, 0);
        Expressions expressions = translation.over(child);
        List<Scalar> partition = expressions.of(window.partitionSpec());
        List<Relation.SortKey> order = expressions.sortKeys(window.orderSpec());
        List<Relation.Framed> functions = new ArrayList<>();
        for (NamedExpression column : Scala.list(window.windowExpression())) {
            if (!(column instanceof Alias alias && alias.child() instanceof WindowExpression call)) {
                throw new Untranslatable("an expression around a window function");
            }
            functions.add(framed(call, expressions));
        }
        // Where the child has an order of its own, that breaks the window's ties.
        boolean ordered = child.equals(window.child());
        return Step.over(child, ordered, input -> new Relation.Window(input, partition, order, functions));
    }

    private static Relation.Framed framed(WindowExpression call, Expressions expressions) {
        Expression function = call.windowFunction();
        DataType type = Translation.typeOf(call);
        String ranking = RANKINGS.get(function.getClass());
        if (ranking != null) {
            return unframed(Scalars.call(ranking, type), false);
        } else if (function instanceof NTile tiles) {
            return unframed(Scalars.call("ntile", type, expressions.of(tiles.buckets())), false);
        } else if (function instanceof Lag lag) {
            return unframed(Scalars.call("lag", type, expressions.of(function.children())), lag.ignoreNulls());
        } else if (function instanceof Lead lead) {
            return unframed(Scalars.call("lead", type, expressions.of(function.children())), lead.ignoreNulls());
        }
        if (!(function instanceof AggregateExpression aggregate)) {
            throw new Untranslatable("the window function " + function.prettyName());
        }
        Untranslatable.refuseIf(
                aggregate.isDistinct() || aggregate.filter().isDefined(), "DISTINCT or FILTER over a window");
        SpecifiedWindowFrame frame = (SpecifiedWindowFrame) call.windowSpec().frameSpecification();
        boolean byRows = frame.frameType() instanceof RowFrame$;
        Integer start = offset(frame.lower(), byRows);
        AggregateUse use = AggregateUse.of(aggregate.aggregateFunction());
        Untranslatable.refuseIf(
                start != null && use.adds() && type.equals(DataType.DOUBLE),
                "a sliding sum of doubles, whose last digits would differ");
        Scalar.Call whole = new Scalar.Call(
                use.name(), expressions.of(aggregate.aggregateFunction().children()), type, use.ansi());
        return new Relation.Framed(
                new Relation.Measure(whole, null, use.ignoresNulls()), byRows, start, offset(frame.upper(), byRows));
    }

    private static Relation.Framed unframed(Scalar.Call call, boolean ignoresNulls) {
        return new Relation.Framed(new Relation.Measure(call, null, ignoresNulls), true, null, null);
    }

    private static @Nullable Integer offset(Expression bound, boolean byRows) {
        if (bound instanceof SpecialFrameBoundary) {
            return bound instanceof CurrentRow$ ? 0 : null;
        }
        if (byRows && bound instanceof Literal literal && literal.value() instanceof Integer rows) {
            return rows;
        }
        throw new Untranslatable("a RANGE frame with an offset");
    }
}
