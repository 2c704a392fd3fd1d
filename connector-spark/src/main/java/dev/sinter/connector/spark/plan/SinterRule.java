package dev.sinter.connector.spark.plan;

import dev.sinter.connector.spark.translate.expression.Untranslatable;
import dev.sinter.spi.fragment.FragmentHost;
import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.catalyst.rules.Rule;
import org.apache.spark.sql.execution.ColumnarRule;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.adaptive.AdaptiveSparkPlanExec;
import org.apache.spark.sql.internal.SQLConf;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import scala.runtime.BoxedUnit;

/**
 * Rewrites a plan once Spark has placed its exchanges and sorts, and before it generates code. Under adaptive execution
 * that is a stage at a time, just before the stage runs, so Spark plans with its own operators throughout.
 */
public final class SinterRule extends Rule<SparkPlan> {
    private static final Logger LOG = LoggerFactory.getLogger("dev.sinter.connector.spark");

    private final SQLConf session;

    SinterRule(SQLConf session) {
        this.session = session;
    }

    public static void addTo(SparkSessionExtensions extensions) {
        extensions.injectColumnar(spark -> new ColumnarRule() {
            @Override
            public Rule<SparkPlan> preColumnarTransitions() {
                return new SinterRule(spark.sessionState().conf());
            }
        });
    }

    @Override
    public SparkPlan apply(SparkPlan plan) {
        if (plan instanceof AdaptiveSparkPlanExec) {
            return plan;
        }
        SparkPlan rewritten = rewrite(plan);
        if (Switch.LOG.isOn(session)) {
            LOG.warn("{}", Coverage.ofStage(rewritten));
        }
        return rewritten;
    }

    SparkPlan rewrite(SparkPlan plan) {
        FragmentHost host;
        try {
            Switch.ALL.require(session);
            if (plan.exists(node -> node.logicalLink().exists(logical -> logical.isStreaming()))) {
                throw new Untranslatable("a streaming query");
            }
            host = FollowedSettings.hostFor(session);
        } catch (Untranslatable refusal) {
            plan.foreach(operator -> {
                Coverage.note(operator, String.valueOf(refusal.getMessage()));
                return BoxedUnit.UNIT;
            });
            return plan;
        }
        return Rewriter.rewrite(plan, host, session);
    }
}
