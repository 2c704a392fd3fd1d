package dev.sinter.connector.spark.plan;

import dev.sinter.connector.spark.bridge.Engines;
import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.execute.DeferringMode;
import dev.sinter.connector.spark.execute.SinterExec;
import dev.sinter.connector.spark.execute.SinterPlan;
import dev.sinter.connector.spark.execute.SinterScanExec;
import dev.sinter.connector.spark.translate.Step;
import dev.sinter.spi.fragment.Fragment;
import dev.sinter.spi.fragment.FragmentHost;
import java.util.List;
import java.util.Optional;
import org.apache.spark.SparkEnv;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.InputFileBlockLength;
import org.apache.spark.sql.catalyst.expressions.InputFileBlockStart;
import org.apache.spark.sql.catalyst.expressions.InputFileName;
import org.apache.spark.sql.execution.FileSourceScanExec;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.internal.SQLConf;

/**
 * Replaces the largest parts of a plan that Sinter can run, from the root down.
 *
 * @param namesFiles whether the plan asks which file a row is from
 * @param defersBroadcasts whether the exchanges that stay with Spark get a {@link DeferringMode}
 */
record Rewriter(FragmentHost host, SQLConf session, boolean namesFiles, boolean defersBroadcasts) {
    static SparkPlan rewrite(SparkPlan root, FragmentHost host, SQLConf session) {
        boolean namesFiles = root.exists(operator -> operator.expressions().exists(Rewriter::asksForFile));
        // Where Kryo takes only the classes that were registered with it, a table must be Spark's own.
        boolean defersBroadcasts = Switch.JOINS.isOn(session)
                && !SparkEnv.get().conf().getBoolean("spark.kryo.registrationRequired", false);
        return new Rewriter(host, session, namesFiles, defersBroadcasts).rewrite(root, Demand.ROOT);
    }

    private static boolean asksForFile(Expression expression) {
        return expression.exists(part -> part instanceof InputFileName
                || part instanceof InputFileBlockStart
                || part instanceof InputFileBlockLength);
    }

    private SparkPlan rewrite(SparkPlan plan, Demand demand) {
        if (plan instanceof SinterPlan) {
            return plan;
        }
        FragmentBuilder builder = new FragmentBuilder(host, session);
        Optional<Fragment> fragment = builder.build(plan, demand);
        if (fragment.isPresent() && namesFiles && !builder.inputs().stream().allMatch(Step.Scanned.class::isInstance)) {
            // A fragment takes a page of rows at a time, by when Spark's reader may have moved on to another file.
            Coverage.note(plan, "input_file_name() or its kin in the plan");
            fragment = Optional.empty();
        }
        if (fragment.isEmpty()) {
            Demand beneath = demand.beneath(plan);
            SparkPlan kept =
                    plan.mapChildren(child -> prefilteredScan(plan, beneath).orElseGet(() -> rewrite(child, beneath)));
            return defersBroadcasts ? DeferringMode.applyTo(kept) : kept;
        }
        List<Boolean> broadcast = builder.inputs().stream()
                .map(Step.Broadcasted.class::isInstance)
                .toList();
        SinterExec fused = new SinterExec(
                new SinterExec.Fused(
                        Engines.backendOf(session), fragment.get(), builder.operators(), broadcast, demand.ordered()),
                Scala.seq(builder.parameters()),
                Scala.seq(builder.inputs().stream().map(this::childFor).toList()));
        // Adaptive execution finds its way back to the logical plan by these.
        fused.copyTagsFrom(plan);
        return fused;
    }

    /**
     * Beneath a filter that stays with Spark, a scan still skips by the conjuncts that Sinter can test without failing.
     * Spark's own reader would, and without that every row would be handed over.
     */
    private Optional<SparkPlan> prefilteredScan(SparkPlan plan, Demand demand) {
        if (!(plan instanceof FilterExec filter && filter.child() instanceof FileSourceScanExec scan)) {
            return Optional.empty();
        }
        if (!filter.condition().deterministic() && scan.dataFilters().nonEmpty()) {
            // Which numbers a row draws depends on just which rows before it were skipped.
            Coverage.note(scan, "a filter above that is not deterministic");
            return Optional.of(scan);
        }
        return Scala.list(scan.dataFilters()).stream()
                .filter(conjunct -> new FragmentBuilder(host, session).isHarmless(new FilterExec(conjunct, scan)))
                .reduce(And::new)
                .map(prefilter -> rewrite(new FilterExec(prefilter, scan), demand))
                .filter(prefiltered -> prefiltered instanceof SinterExec
                        && prefiltered.children().head() instanceof SinterScanExec);
    }

    private SparkPlan childFor(Step.Input input) {
        if (input instanceof Step.Scanned files) {
            SparkPlan scan = new SinterScanExec(files.plan());
            scan.copyTagsFrom(files.plan());
            return scan;
        }
        return rewrite(input.plan(), new Demand(input instanceof Step.Partitioned rows && rows.ordered(), false));
    }
}
