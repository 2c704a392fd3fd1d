package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import org.junit.jupiter.api.Test;

class PruneColumnsTest {
    private final Planning planning = new Planning();

    private LogicalPlan pass(With plan) {
        return new PruneColumns(planning.settings).apply(plan);
    }

    @Test
    void dropsWhatOnlyUnreadPartsUse() {
        planning.assertRewrites(
                "SELECT p.x FROM (SELECT struct(a AS x, c AS y) AS p, rank() OVER (ORDER BY b) FROM (SELECT *, b + 1 AS c FROM l))",
                this::pass,
                """
                Compute [p.x AS x]
                  Compute [struct(a, NULL) AS p]
                    Scan l
                """);
    }

    @Test
    void dropsASubqueryThatNothingReads() {
        planning.assertRewrites("SELECT b FROM (SELECT b, (SELECT v FROM r WHERE k = a) FROM l)", this::pass, """
                Scan l
                """);
    }

    @Test
    void keepsWhatAStepNeedsOfTheLevelBefore() {
        planning.assertRewrites(
                "WITH RECURSIVE c(x, y, z) AS (SELECT 1, 2, 3 UNION ALL SELECT y, x, z FROM c) SELECT x FROM c",
                this::pass,
                """
                Recursion c
                  Project [1 AS x, 2 AS y]
                    Compute [1, 2]
                      One row
                  Project [y AS x, x AS y]
                    Read c
                """);
    }

    @Test
    void keepsTheKeysOfGroups() {
        planning.assertUnchanged("SELECT a FROM l GROUP BY a, b", this::pass);
    }
}
