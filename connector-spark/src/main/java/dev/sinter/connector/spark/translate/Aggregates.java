package dev.sinter.connector.spark.translate;

import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.translate.expression.Expressions;
import dev.sinter.connector.spark.translate.expression.Scalars;
import dev.sinter.connector.spark.translate.expression.Translation;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.spi.fragment.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.aggregate.AggregateExpression;
import org.apache.spark.sql.catalyst.expressions.aggregate.Complete$;
import org.apache.spark.sql.catalyst.expressions.aggregate.Final$;
import org.apache.spark.sql.catalyst.expressions.aggregate.Partial$;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.aggregate.BaseAggregateExec;
import org.apache.spark.sql.execution.aggregate.HashAggregateExec;
import org.apache.spark.sql.execution.aggregate.ObjectHashAggregateExec;
import org.apache.spark.sql.execution.aggregate.SortAggregateExec;

/** Translates each phase of an aggregation by itself, so that either engine may run the next. */
final class Aggregates {
    static final Set<Class<?>> KINDS =
            Set.of(HashAggregateExec.class, SortAggregateExec.class, ObjectHashAggregateExec.class);

    private Aggregates() {}

    static Step translate(BaseAggregateExec aggregate, Translation translation) {
        List<Attribute> inputs = Scala.list(aggregate.inputAttributes());
        Expressions expressions = translation.over(inputs);
        List<NamedExpression> grouping = Scala.list(aggregate.groupingExpressions());
        List<Scalar> keys = expressions.of(Operators.expressions(aggregate.groupingExpressions()));
        Map<ExprId, Scalar> results = new HashMap<>();
        for (int i = 0; i < grouping.size(); i++) {
            results.putIfAbsent(grouping.get(i).exprId(), new Scalar.Column(i));
        }
        Measures measures = new Measures(keys.size());
        List<Scalar> partial = new ArrayList<>(Scalars.columns(0, keys.size()));
        boolean finishes = true;
        boolean ordered = false;
        List<AggregateExpression> calls = Scala.list(aggregate.aggregateExpressions());
        for (int i = 0; i < calls.size(); i++) {
            AggregateExpression call = calls.get(i);
            AggregateState state = new AggregateState(call.aggregateFunction(), measures);
            List<Scalar> parts = call.mode() instanceof Partial$ || call.mode() instanceof Complete$
                    ? state.ofRows(
                            expressions.of(call.aggregateFunction().children()),
                            call.filter().isDefined()
                                    ? expressions.of(call.filter().get())
                                    : null)
                    : state.ofStates(expressions.of(call.aggregateFunction().inputAggBufferAttributes()));
            finishes = call.mode() instanceof Final$ || call.mode() instanceof Complete$;
            if (finishes) {
                results.put(aggregate.aggregateAttributes().apply(i).exprId(), state.result(parts));
            }
            partial.addAll(parts);
            ordered |= state.dependsOnOrder();
        }
        List<Scalar> columns = finishes
                ? new Expressions(translation, results).of(Operators.expressions(aggregate.resultExpressions()))
                : partial;
        return Step.over(
                Operators.unsorted((SparkPlan) aggregate, 0),
                ordered,
                input -> new Relation.Project(new Relation.Aggregate(input, keys, measures.all()), columns));
    }
}
