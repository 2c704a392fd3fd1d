package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.optimize.Planning;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import java.util.List;
import org.junit.jupiter.api.Test;

class MergeConstantRowsTest {
    private final Planning planning = new Planning();

    private LogicalPlan pass(With plan) {
        return Rule.topDown(Planning.inlined(plan), List.of(new MergeConstantRows(planning.folder)));
    }

    @Test
    void readsARunOfThemAsData() {
        planning.assertRewrites(
                "SELECT 1 AS x UNION ALL SELECT 2 UNION ALL SELECT m FROM t UNION ALL SELECT 3", this::pass, """
                Union [x]
                  Project [x]
                    Generate values(constant array<struct<x:int>>) AS [x]
                      One row
                  Project [m]
                    Scan t
                  Project [3]
                    One row
                """);
    }

    @Test
    void leavesBranchesThatReadTables() {
        planning.assertUnchanged("SELECT m FROM t UNION ALL SELECT k FROM r", this::pass);
    }
}
