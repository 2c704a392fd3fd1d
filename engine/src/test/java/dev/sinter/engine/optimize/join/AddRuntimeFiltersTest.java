package dev.sinter.engine.optimize.join;

import dev.sinter.engine.optimize.Planning;
import dev.sinter.engine.optimize.rule.Rule;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import java.util.List;
import org.junit.jupiter.api.Test;

class AddRuntimeFiltersTest {
    private final Planning planning = new Planning();

    private LogicalPlan pass(With plan) {
        return Rule.topDown(plan, List.of(new AddRuntimeFilters(planning.estimator(plan))));
    }

    @Test
    void filtersTheProbeSideByEachKey() {
        planning.assertRewrites("SELECT a FROM l JOIN t ON a = m AND b = n", this::pass, """
                Join inner on [(a = m), (b = n)]
                  Filter [runtime_filter1(a), runtime_filter2(b)]
                    Scan l
                  Scan t
                """);
    }

    @Test
    void neverFiltersAPreservedSide() {
        planning.assertUnchanged("SELECT a FROM l LEFT JOIN t ON a = m", this::pass);
        planning.assertUnchanged("SELECT a FROM l ANTI JOIN t ON a = m", this::pass);
    }

    @Test
    void needsAKeyThatRejectsNullsAndCannotFail() {
        planning.assertUnchanged("SELECT a FROM l JOIN t ON a <=> m AND b + 1 = n", this::pass);
    }
}
