package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class SimplifyOuterJoinTest {
    private final Rule rule = new SimplifyOuterJoin();

    @Test
    void turnsLeftIntoInner() {
        assertRule(rule, "SELECT a FROM l LEFT JOIN r ON a = k WHERE v IN (1, 2) OR f > 0", """
                Filter [(in(v, 1, 2) OR (f > 0.0))]
                  Join inner on [(a = k)]
                    Scan l
                    Scan r
                """);
    }

    @Test
    void turnsFullIntoLeft() {
        assertRule(rule, "SELECT a FROM l FULL JOIN r ON a = k WHERE b IS NOT NULL", """
                Filter [not(isnull(b))]
                  Join left on [(a = k)]
                    Scan l
                    Scan r
                """);
    }

    @Test
    void keepsTheRowsThatNullsPass() {
        assertQuiet(
                rule,
                "SELECT a FROM l LEFT JOIN r ON a = k WHERE v IS NULL",
                "SELECT a FROM l LEFT JOIN r ON a = k WHERE coalesce(v, 1) = 1",
                "SELECT a FROM l LEFT JOIN r ON a = k WHERE v = 1 OR b = 1",
                "SELECT a FROM l LEFT JOIN r ON a = k WHERE b IN (v, 1)");
    }
}
