package dev.sinter.connector.spark.execute;

import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.AttributeSet;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.plans.physical.Partitioning;
import org.apache.spark.sql.execution.ExplainUtils;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.util.SparkStringUtils;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/**
 * An operator that stands for a part of Spark's plan. It is the same as that part to all that asks whether two plans give
 * the same rows, so exchanges and subqueries are reused exactly where they would have been.
 */
@SuppressWarnings("serial") // Spark's sequences are serializable, though their interface does not say so.
public abstract class SinterPlan extends SparkPlan {
    private static final long serialVersionUID = 1;

    private final SparkPlan original;

    private final Seq<Attribute> output;

    /** These hold the subqueries. Spark finds, rewrites and runs those among the parts of a product. */
    private final Seq<Expression> evaluatedFirst;

    private final Seq<SparkPlan> children;

    SinterPlan(SparkPlan original, Seq<Expression> evaluatedFirst, Seq<SparkPlan> children) {
        this.original = original;
        this.output = original.output();

        this.evaluatedFirst = evaluatedFirst;
        this.children = children;
    }

    abstract SinterPlan copy(Seq<Expression> newEvaluatedFirst, Seq<SparkPlan> newChildren);

    /** Returns the lines that a formatted {@code EXPLAIN} has for this operator. */
    abstract String details();

    final SparkPlan original() {
        return original;
    }

    final String columns(int maxFields) {
        return "[" + SparkStringUtils.truncatedString(output, ", ", maxFields) + "]";
    }

    final Seq<Expression> evaluatedFirst() {
        return evaluatedFirst;
    }

    @Override
    public final Seq<Attribute> output() {
        return output;
    }

    @Override
    public final AttributeSet producedAttributes() {
        return outputSet();
    }

    @Override
    public final Partitioning outputPartitioning() {
        return original.outputPartitioning();
    }

    @Override
    public final Seq<SparkPlan> children() {
        return children;
    }

    @Override
    public final SparkPlan doCanonicalize() {
        return original.canonicalized();
    }

    @Override
    public final String verboseStringWithOperatorId() {
        return "\n" + formattedNodeName() + "\n" + ExplainUtils.generateFieldString("Output", output) + "\n" + details()
                + "\n";
    }

    @Override
    public final SparkPlan withNewChildrenInternal(IndexedSeq<SparkPlan> newChildren) {
        return session().withActive(() -> copy(evaluatedFirst, newChildren));
    }

    @Override
    @SuppressWarnings("unchecked")
    public final SparkPlan makeCopy(Object[] parts) {
        SparkPlan copy = session().withActive(() -> copy((Seq<Expression>) parts[0], (Seq<SparkPlan>) parts[1]));
        copy.copyTagsFrom(this);
        return copy;
    }

    @Override
    public final int productArity() {
        return 2;
    }

    @Override
    public final Object productElement(int index) {
        return List.of(evaluatedFirst, children).get(index);
    }

    @Override
    public final boolean canEqual(Object other) {
        return other instanceof SinterPlan;
    }
}
