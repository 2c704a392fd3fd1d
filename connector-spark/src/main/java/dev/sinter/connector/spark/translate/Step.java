package dev.sinter.connector.spark.translate;

import dev.sinter.spi.fragment.Relation;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.execution.FileSourceScanExec;
import org.apache.spark.sql.execution.SparkPlan;

/**
 * One of Spark's operators in Sinter's terms. Its columns are the operator's output.
 *
 * @param over gives the relation, from one for each input
 */
public record Step(List<Input> inputs, Function<List<Relation>, Relation> over) {
    /** Where a step's rows come from. */
    public sealed interface Input {
        SparkPlan plan();
    }

    /**
     * The rows of the task's partition of a plan.
     *
     * @param ordered whether the step relies on the order that the plan promises
     */
    public record Partitioned(SparkPlan plan, boolean ordered) implements Input {}

    /** All the rows of a plan, which Spark broadcasts. */
    public record Broadcasted(SparkPlan plan) implements Input {}

    /** The task's share of the files of a scan. */
    public record Scanned(FileSourceScanExec plan, String format, StructType schema) implements Input {}

    static Step over(SparkPlan child, boolean ordered, UnaryOperator<Relation> operator) {
        return new Step(List.of(new Partitioned(child, ordered)), inputs -> operator.apply(inputs.get(0)));
    }

    Step then(UnaryOperator<Relation> operator) {
        return new Step(inputs, over.andThen(operator));
    }
}
