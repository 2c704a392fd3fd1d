package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushJoinConditionTest {
    private final Rule rule = new PushJoinCondition();

    @Test
    void filtersEachSideOfAnInnerJoin() {
        assertRule(rule, "SELECT a FROM l JOIN r ON a = k AND b = 1 AND 9 DIV v = 1", """
                Join inner on [(a = k), (div(9, cast(v)) = 1)]
                  Filter [(b = 1)]
                    Scan l
                  Filter [true_or_error((div(9, cast(v)) = 1))]
                    Scan r
                """);
    }

    @Test
    void filtersOnlyTheOptionalSideOfAnOuterJoin() {
        assertRule(rule, "SELECT a FROM l LEFT JOIN r ON a = k AND b = 1 AND v = 2", """
                Join left on [(a = k), (b = 1)]
                  Scan l
                  Filter [(v = 2)]
                    Scan r
                """);
    }

    @Test
    void keepsTheRowsThatNeedNoPartner() {
        assertQuiet(
                rule,
                "SELECT a FROM l FULL JOIN r ON b = 1 AND v = 2",
                "SELECT a FROM l ANTI JOIN r ON a = k AND b = 1");
    }
}
