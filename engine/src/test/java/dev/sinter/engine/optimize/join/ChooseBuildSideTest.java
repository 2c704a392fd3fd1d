package dev.sinter.engine.optimize.join;

import dev.sinter.engine.optimize.Planning;
import dev.sinter.engine.optimize.rule.Rule;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChooseBuildSideTest {
    private final Planning planning = new Planning();

    private LogicalPlan pass(With plan) {
        return Rule.topDown(plan, List.of(new ChooseBuildSide(planning.estimator(plan))));
    }

    @Test
    void buildsTheSmallerSide() {
        planning.assertRewrites("SELECT a FROM r LEFT JOIN l ON a = k", this::pass, """
                Join right on [(a = k)]
                  Scan l
                  Scan r
                """);
        planning.assertRewrites("SELECT k FROM r ANTI JOIN l ON a = k AND b < v", this::pass, """
                Join right anti on [(a = k), (b < v)]
                  Scan l
                  Scan r
                """);
    }

    @Test
    void leavesASmallRightSide() {
        planning.assertUnchanged("SELECT a FROM l JOIN r ON a = k", this::pass);
    }

    @Test
    void probesWhereManyPairsWouldBeTried() {
        planning.assertUnchanged("SELECT k FROM r SEMI JOIN l ON b = v AND a < k", this::pass);
    }
}
