package dev.sinter.engine.optimize.join;

import dev.sinter.engine.optimize.Planning;
import dev.sinter.engine.optimize.rule.PushLimitIntoSort;
import dev.sinter.engine.optimize.rule.Rule;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import dev.sinter.spi.format.Need;
import java.util.List;
import org.junit.jupiter.api.Test;

class FindTopKeysFirstTest {
    private final Planning planning = new Planning();

    private static LogicalPlan topN(With plan) {
        return Rule.topDown(plan, List.of(new PushLimitIntoSort()));
    }

    private LogicalPlan pass(With plan) {
        return Rule.bottomUp(
                topN(plan), List.of(new FindTopKeysFirst(planning.estimator(plan), () -> column -> Need.ALL)));
    }

    @Test
    void filtersTheScanByTheBestKeys() {
        planning.assertRewrites("SELECT * FROM l ORDER BY a DESC, b LIMIT 3", this::pass, """
                Limit 3
                  Sort [a DESC, b] top 3
                    Join semi on [(a <=> a)]
                      Filter [(isnull(a) OR runtime_filter0(a))]
                        Scan l
                      Limit 3
                        Sort [a DESC] top 3
                          Scan l
                """);
    }

    @Test
    void staysQuietIfLittleWouldBeSkippedOrTheRowsMayDiffer() {
        for (String sql : List.of(
                "SELECT * FROM l ORDER BY a LIMIT 500",
                "SELECT * FROM l WHERE size(xs) > 0 ORDER BY a LIMIT 3",
                "SELECT * FROM l WHERE rand() < 0.5 ORDER BY a LIMIT 3",
                "SELECT * FROM l ORDER BY a, b + 1 LIMIT 3")) {
            planning.assertRewrites(sql, this::pass, Planning.draw((With) topN(planning.plan(sql))));
        }
    }
}
