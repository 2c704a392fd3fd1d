package dev.sinter.engine.optimize.join;

import dev.sinter.engine.optimize.Planning;
import dev.sinter.engine.optimize.rule.Rule;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import java.util.List;
import org.junit.jupiter.api.Test;

class AggregateEarlyTest {
    private final Planning planning = new Planning();

    private LogicalPlan pass(With plan) {
        return Rule.bottomUp(plan, List.of(new AggregateEarly(planning.estimator(plan))));
    }

    @Test
    void groupsTheLargeSideByWhatIsUsedAbove() {
        planning.assertRewrites("SELECT v, sum(d), count(*) FROM l JOIN r ON a = k GROUP BY v", this::pass, """
                Aggregate [merge_sum(sum(d)) AS sum(d), merge_count(count(1)) AS count(1)] by [v]
                  Join inner on [(a = k)]
                    Aggregate [partial_sum(d) AS sum(d), partial_count(1) AS count(1)] by [a]
                      Scan l
                    Scan r
                """);
    }

    @Test
    void staysQuietWhereItWouldBeWrongOrWouldNotPay() {
        for (String sql : List.of(
                "SELECT v, count(*) FROM r LEFT JOIN l ON a = k GROUP BY v",
                "SELECT v, sum(a + b) FROM l JOIN r ON a = k GROUP BY v",
                "SELECT v, sum(d * f) FROM l JOIN r ON a = k GROUP BY v",
                "SELECT v, first(d) FROM l JOIN r ON a = k GROUP BY v",
                "SELECT v, sum(d) FROM l JOIN r ON a = k WHERE rand() < 0.5 GROUP BY v",
                "SELECT v, b, sum(d) FROM l JOIN r ON a = k GROUP BY v, b",
                "SELECT n, sum(v) FROM r JOIN t ON v = m GROUP BY n")) {
            planning.assertUnchanged(sql, this::pass);
        }
    }
}
