package dev.sinter.connector.spark.plan;

import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.execute.SinterExec;
import dev.sinter.connector.spark.execute.SinterScanExec;
import dev.sinter.connector.spark.translate.expression.Untranslatable;
import java.util.stream.Collectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.catalyst.trees.TreeNodeTag;
import org.apache.spark.sql.execution.BaseSubqueryExec;
import org.apache.spark.sql.execution.ColumnarToRowExec;
import org.apache.spark.sql.execution.InputAdapter;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.WholeStageCodegenExec;
import org.apache.spark.sql.execution.adaptive.AQEShuffleReadExec;
import org.apache.spark.sql.execution.adaptive.AdaptiveSparkPlanExec;
import org.apache.spark.sql.execution.adaptive.QueryStageExec;
import org.apache.spark.sql.execution.exchange.Exchange;
import org.apache.spark.sql.execution.exchange.ReusedExchangeExec;

/** Tells which operators of a plan Sinter runs, and why the others stay with Spark. */
public final class Coverage {
    private static final TreeNodeTag<String> REASON = new TreeNodeTag<>("dev.sinter.reason");

    private final boolean entersStages;
    private final StringBuilder lines = new StringBuilder();
    private int ofSinter;
    private int ofSpark;

    private Coverage(boolean entersStages) {
        this.entersStages = entersStages;
    }

    static void note(SparkPlan operator, String reason) {
        operator.setTagValue(REASON, reason);
    }

    /** Reports on a whole query, with its subqueries. */
    public static String of(Dataset<?> dataset) {
        return new Coverage(true).report(dataset.queryExecution().executedPlan());
    }

    static String ofStage(SparkPlan plan) {
        return new Coverage(false).report(plan);
    }

    private String report(SparkPlan plan) {
        add(plan, 0);
        return "Sinter runs " + ofSinter + " of " + (ofSinter + ofSpark) + " operators, not counting exchanges.\n"
                + lines;
    }

    private void add(SparkPlan plan, int depth) {
        if (plan instanceof AdaptiveSparkPlanExec adaptive) {
            // The stages of a query that has not run are rewritten only when they start.
            SparkPlan current = adaptive.executedPlan();
            add(adaptive.isFinalPlan() ? current : new SinterRule(adaptive.conf()).rewrite(current), depth);
            return;
        }
        if (plan instanceof QueryStageExec stage) {
            if (entersStages) {
                add(stage.plan(), depth);
            }
            return;
        }
        int below = isPlumbing(plan) ? depth : depth + 1;
        if (plan instanceof SinterExec fused) {
            ofSinter += fused.operators().size();
            line(
                    depth,
                    "Sinter: "
                            + fused.operators().stream().map(SinterExec::nameOf).collect(Collectors.joining(", ")));
        } else if (plan instanceof Exchange || plan instanceof ReusedExchangeExec || plan instanceof BaseSubqueryExec) {
            line(depth, plan.nodeName());
        } else if (!isPlumbing(plan)) {
            ofSpark++;
            String reason =
                    plan.getTagValue(REASON).getOrElse(() -> "the extension, which this session has not loaded");
            line(
                    depth,
                    "Spark: " + plan.nodeName().strip()
                            + (reason.equals(Untranslatable.UNLISTED_OPERATOR) ? "" : ", because of " + reason));
        }
        Scala.list(plan.children()).forEach(child -> add(child, below));
        if (entersStages) {
            Scala.list(plan.subqueries()).forEach(subquery -> add(subquery, below));
        }
    }

    private static boolean isPlumbing(SparkPlan plan) {
        return plan instanceof WholeStageCodegenExec
                || plan instanceof InputAdapter
                || plan instanceof ColumnarToRowExec
                || plan instanceof AQEShuffleReadExec
                || plan instanceof SinterScanExec;
    }

    private void line(int depth, String text) {
        lines.append("  ".repeat(depth)).append(text).append('\n');
    }
}
