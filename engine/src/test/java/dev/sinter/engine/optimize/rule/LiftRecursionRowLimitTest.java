package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.engine.optimize.Planning;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Recursion;
import java.util.List;
import org.junit.jupiter.api.Test;

class LiftRecursionRowLimitTest {
    private static final String ENDLESS = "WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x FROM c) ";

    private final Rule rule = new LiftRecursionRowLimit();

    @Test
    void liftsItBeneathALimit() {
        LogicalPlan plan = Rule.topDown(new Planning().plan(ENDLESS + "SELECT x + 1 FROM c LIMIT 5"), List.of(rule));
        assertTrue(Plans.anyOperator(
                plan,
                operator -> operator instanceof Recursion recursion
                        && recursion.bounds().rows() == Limit.ALL));
    }

    @Test
    void keepsItWhereALimitMayNeverBeMet() {
        assertQuiet(rule, ENDLESS + "SELECT x FROM c WHERE x > 1 LIMIT 5");
    }
}
