package dev.sinter.connector.spark.plan;

import dev.sinter.connector.spark.bridge.Engines;
import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.execute.SinterExec;
import dev.sinter.connector.spark.execute.SinterPlan;
import dev.sinter.connector.spark.execute.SinterScanExec;
import dev.sinter.connector.spark.translate.Step;
import dev.sinter.spi.fragment.Fragment;
import dev.sinter.spi.fragment.FragmentHost;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.internal.SQLConf;

/** Replaces the largest parts of a plan that Sinter can run, from the root down. */
record Rewriter(FragmentHost host, SQLConf session) {
    SparkPlan rewrite(SparkPlan plan, Demand demand) {
        if (plan instanceof SinterPlan) {
            return plan;
        }
        FragmentBuilder builder = new FragmentBuilder(host, session);
        Optional<Fragment> fragment = builder.build(plan, demand);
        if (fragment.isEmpty()) {
            return plan.mapChildren(child -> rewrite(child, demand.beneath(plan)));
        }
        List<Boolean> shared =
                builder.inputs().stream().map(Step.Shared.class::isInstance).toList();
        SinterExec fused = new SinterExec(
                new SinterExec.Fused(
                        Engines.backendOf(session), fragment.get(), builder.operators(), shared, demand.ordered()),
                Scala.seq(builder.parameters()),
                Scala.seq(builder.inputs().stream().map(this::childFor).toList()));
        // Adaptive execution finds its way back to the logical plan by these.
        fused.copyTagsFrom(plan);
        return fused;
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
