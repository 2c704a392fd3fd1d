package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import org.junit.jupiter.api.Test;

class PushFiltersIntoCommonTablesTest {
    private final Planning planning = new Planning();

    private LogicalPlan pass(With plan) {
        return PushFiltersIntoCommonTables.apply(plan, filtered -> filtered);
    }

    @Test
    void keepsTheRowsThatAnyUseWants() {
        planning.assertRewrites(
                "WITH c AS (SELECT k FROM r) SELECT k FROM c WHERE k = 1 UNION ALL SELECT k FROM c WHERE k > 5",
                this::pass,
                """
                With [c]
                  Project [k]
                    Union [k]
                      Project [k]
                        Filter [(k = 1)]
                          Read c
                      Project [k]
                        Filter [(k > 5)]
                          Read c
                  Project [k]
                    Filter [((k = 1) OR (k > 5))]
                      Scan r
                """);
    }

    @Test
    void keepsAllIfOneUseWantsAll() {
        planning.assertUnchanged(
                "WITH c AS (SELECT k FROM r) SELECT k FROM c WHERE k = 1 UNION ALL SELECT k FROM c", this::pass);
    }
}
