package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import org.junit.jupiter.api.Test;

class InlineCommonTablesTest {
    private final Planning planning = new Planning();

    private LogicalPlan pass(With plan) {
        return InlineCommonTables.byCost(plan, planning.estimator(plan));
    }

    @Test
    void scansAgainForEachUse() {
        planning.assertRewrites(
                "WITH c AS (SELECT k FROM r) SELECT x.k FROM c x JOIN c y ON x.k = y.k", this::pass, """
                Join inner on [(k = k)]
                  Scan r
                  Scan r
                """);
    }

    @Test
    void keepsWhatIsDearerToComputeThanToKeep() {
        planning.assertUnchanged("WITH c AS (SELECT DISTINCT b FROM l) SELECT x.b FROM c x, c y", this::pass);
    }

    @Test
    void keepsWhatCouldDifferFromUseToUse() {
        planning.assertUnchanged("WITH c AS (SELECT rand() AS z FROM t) SELECT x.z FROM c x, c y", this::pass);
        planning.assertUnchanged("WITH c AS (SELECT m FROM t LIMIT 3) SELECT x.m FROM c x, c y", this::pass);
    }
}
