package dev.sinter.connector.spark.execute;

import dev.sinter.connector.spark.bridge.Engines;
import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.spi.fragment.Fragment;
import dev.sinter.spi.fragment.FragmentHost;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.InterpretedUnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.execution.FileSourceScanExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.aggregate.BaseAggregateExec;
import org.apache.spark.sql.execution.joins.BaseJoinExec;
import org.apache.spark.sql.execution.metric.SQLMetric;
import scala.collection.immutable.Seq;

/** Operators of one stage, fused into one of Sinter's fragments. Its children are the fragment's inputs, in order. */
@SuppressWarnings("serial")
public final class SinterExec extends SinterPlan {
    private static final long serialVersionUID = 1;

    /**
     * What a fragment was made of.
     *
     * @param operators those that it replaces, from the top down
     * @param broadcast for each input, whether it is broadcast
     * @param ordered whether it keeps the order that its top operator promises
     */
    public record Fused(
            String backend, Fragment fragment, List<SparkPlan> operators, List<Boolean> broadcast, boolean ordered)
            implements Serializable {}

    private final Fused fused;
    private final String name;

    private final FragmentMetrics counters;

    public SinterExec(Fused fused, Seq<Expression> parameters, Seq<SparkPlan> children) {
        super(fused.operators().get(0), parameters, children);
        this.fused = fused;
        this.name = "Sinter" + (original() instanceof FileSourceScanExec ? "Read" : nameOf(original()));

        this.counters = FragmentMetrics.create(sparkContext());
    }

    /** Returns the operators that this one replaces, from the top down. */
    public List<SparkPlan> operators() {
        return fused.operators();
    }

    public static String nameOf(SparkPlan operator) {
        return operator instanceof FileSourceScanExec
                ? "Scan"
                : operator.getClass().getSimpleName().replaceFirst("Exec$", "");
    }

    @Override
    SinterPlan copy(Seq<Expression> parameters, Seq<SparkPlan> newChildren) {
        return new SinterExec(fused, parameters, newChildren);
    }

    @Override
    public String nodeName() {
        return name;
    }

    @Override
    public String simpleString(int maxFields) {
        String names = operators().stream().map(SinterExec::nameOf).collect(Collectors.joining(", "));
        return name + " " + columns(maxFields) + ", Runs: [" + names + "]";
    }

    @Override
    String details() {
        String plan = FragmentHost.of(Engines.shared(fused.backend())).explain(fused.fragment());
        return "Plan:\n" + plan.indent(2).stripTrailing();
    }

    @Override
    public Seq<SortOrder> outputOrdering() {
        return fused.ordered() ? original().outputOrdering() : Scala.seq(List.of());
    }

    @Override
    public scala.collection.immutable.Map<String, SQLMetric> metrics() {
        return Scala.map(counters.byName());
    }

    @Override
    public RDD<InternalRow> doExecute() {
        List<RDD<?>> partitioned = new ArrayList<>();
        List<FragmentInput> inputs = new ArrayList<>();
        for (SparkPlan child : Scala.list(children())) {
            if (fused.broadcast().get(inputs.size())) {
                inputs.add(new FragmentInput.Broadcasted(child.executeBroadcast()));
            } else {
                inputs.add(
                        child instanceof SinterScanExec scan
                                ? scan.asInput(partitioned.size())
                                : new FragmentInput.Partitioned(partitioned.size(), child.schema()));
                partitioned.add(child.execute());
            }
        }
        byte[] parameters = InterpretedUnsafeProjection.createProjection(evaluatedFirst())
                .apply(InternalRow.empty())
                .getBytes();
        boolean hashes = operators().stream()
                .anyMatch(operator -> operator instanceof BaseAggregateExec || operator instanceof BaseJoinExec);
        return new FragmentRDD(
                sparkContext(),
                partitioned,
                new FragmentRDD.Work(fused.backend(), fused.fragment(), inputs, parameters, output().size(), counters),
                hashes);
    }
}
