package dev.sinter.connector.spark.translate;

import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.translate.expression.Expressions;
import dev.sinter.connector.spark.translate.expression.Scalars;
import dev.sinter.connector.spark.translate.expression.Translation;
import dev.sinter.connector.spark.translate.expression.Untranslatable;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.execution.ExpandExec;
import org.apache.spark.sql.execution.FileSourceScanExec;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.GenerateExec;
import org.apache.spark.sql.execution.ProjectExec;
import org.apache.spark.sql.execution.SortExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.aggregate.BaseAggregateExec;
import org.apache.spark.sql.execution.joins.BaseJoinExec;
import org.apache.spark.sql.execution.window.WindowExec;
import scala.collection.immutable.Seq;

/** The allow-list of Spark's physical operators. */
public final class Operators {
    private Operators() {}

    /**
     * Translates one operator.
     *
     * @param ordered whether what lies above it may rely on the order that it promises
     */
    public static Step translate(SparkPlan plan, boolean ordered, Translation translation) {
        if (plan instanceof FileSourceScanExec scan) {
            return Scans.translate(scan);
        } else if (plan instanceof ProjectExec project) {
            List<Scalar> columns = translation.over(project.child()).of(expressions(project.projectList()));
            return Step.over(project.child(), ordered, input -> new Relation.Project(input, columns));
        } else if (plan instanceof FilterExec filter) {
            List<Scalar> conjuncts = translation.over(filter.child()).conjuncts(filter.condition());
            return Step.over(filter.child(), ordered, input -> new Relation.Filter(input, conjuncts));
        } else if (plan instanceof GenerateExec generate) {
            return generate(generate, ordered, translation);
        } else if (plan instanceof ExpandExec expand) {
            return expand(expand, ordered, translation);
        }
        Step step = blocking(plan, ordered, translation);
        Untranslatable.refuseIf(
                plan.sparkContext().conf().getBoolean("spark.io.encryption.enabled", false),
                "spark.io.encryption.enabled, as Sinter does not encrypt what it spills");
        return step;
    }

    /** Translates an operator that holds rows, and so may spill. */
    private static Step blocking(SparkPlan plan, boolean ordered, Translation translation) {
        if (plan instanceof SortExec sort) {
            List<Relation.SortKey> keys = translation.over(sort.child()).sortKeys(sort.sortOrder());
            return Step.over(sort.child(), false, input -> new Relation.Sort(input, keys));
        }
        Step step;
        if (plan instanceof BaseAggregateExec aggregate && Aggregates.KINDS.contains(plan.getClass())) {
            step = Aggregates.translate(aggregate, translation);
        } else if (plan instanceof BaseJoinExec join) {
            step = Joins.translate(join, ordered, translation);
        } else if (plan instanceof WindowExec window) {
            step = Windows.translate(window, translation);
        } else {
            throw new Untranslatable(Untranslatable.UNLISTED_OPERATOR);
        }
        if (!ordered || plan.outputOrdering().isEmpty()) {
            return step;
        }
        // Sinter hashes where Spark sorts, and Spark has left out any sort that this one made needless.
        List<Relation.SortKey> promised = translation.over(plan).sortKeys(plan.outputOrdering());
        return step.then(rows -> new Relation.Sort(rows, promised));
    }

    /** Returns what lies beneath a sort that is there only for its parent's sake, or else the child itself. */
    static SparkPlan unsorted(SparkPlan parent, int child) {
        return parent.children().apply(child) instanceof SortExec sort
                        && !sort.global()
                        && sort.sortOrder().size()
                                == parent.requiredChildOrdering().apply(child).size()
                ? sort.child()
                : parent.children().apply(child);
    }

    /** To Java, a {@code NamedExpression} is an interface that is no {@code Expression}. */
    static List<Expression> expressions(Seq<NamedExpression> named) {
        return Scala.list(named).stream().map(Expression.class::cast).toList();
    }

    private static Step generate(GenerateExec generate, boolean ordered, Translation translation) {
        Scalar.Call plain = translation.over(generate.child()).call((Expression) generate.generator());
        Scalar.Call generator = new Scalar.Call(
                plain.function() + (generate.outer() ? "_outer" : ""), plain.arguments(), plain.type(), plain.ansi());
        List<Scalar> columns =
                new ArrayList<>(translation.over(generate.child()).of(generate.requiredChildOutput()));
        int width = generate.child().output().size();
        columns.addAll(Scalars.columns(width, width + generate.generatorOutput().size()));
        return Step.over(
                generate.child(),
                ordered,
                input -> new Relation.Project(new Relation.Generate(input, generator), columns));
    }

    /** Repeats each row with the number of each projection, by which every column then picks its value. */
    private static Step expand(ExpandExec expand, boolean ordered, Translation translation) {
        Expressions expressions = translation.over(expand.child());
        List<List<Expression>> projections =
                Scala.list(expand.projections()).stream().map(Scala::list).toList();
        Scalar numbers = Scalars.call(
                "array",
                ArrayType.of(DataType.INT),
                IntStream.range(0, projections.size()).mapToObj(Scalars::of).toList());
        Scalar.Call repeat = Scalars.call("explode", StructType.of(StructField.of("col", DataType.INT)), numbers);
        Scalar number = new Scalar.Column(expand.child().output().size());
        List<Scalar> columns = new ArrayList<>();
        for (DataType type : Translation.typesOf(Scala.list(expand.output()))) {
            List<Expression> choices =
                    projections.stream().map(row -> row.get(columns.size())).toList();
            columns.add(
                    Set.copyOf(choices).size() == 1
                            ? expressions.of(choices.get(0))
                            : choose(number, expressions.of(choices), type));
        }
        return Step.over(
                expand.child(), ordered, input -> new Relation.Project(new Relation.Generate(input, repeat), columns));
    }

    private static Scalar choose(Scalar number, List<Scalar> choices, DataType type) {
        List<Scalar> branches = new ArrayList<>();
        for (int i = 0; i < choices.size() - 1; i++) {
            branches.add(Scalars.test("=", number, Scalars.of(i)));
            branches.add(choices.get(i));
        }
        branches.add(choices.get(choices.size() - 1));
        return Scalars.call("case", type, branches);
    }
}
