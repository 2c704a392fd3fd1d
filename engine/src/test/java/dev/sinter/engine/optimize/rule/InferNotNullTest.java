package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class InferNotNullTest {
    private final Rule rule = new InferNotNull();

    @Test
    void reachesAnOuterJoinBelow() {
        assertRule(rule, "SELECT a FROM l LEFT JOIN r ON a = k JOIN t ON v = m", """
                Join inner on [(v = m)]
                  Filter [not(isnull(v))]
                    Join left on [(a = k)]
                      Scan l
                      Scan r
                  Scan t
                """);
    }

    @Test
    void addsNothingThatTheJoinDoesItself() {
        assertQuiet(rule, "SELECT a FROM l JOIN r ON a = k");
    }

    @Test
    void keepsNullsThatMatchOrStay() {
        assertQuiet(
                rule,
                "SELECT a FROM l LEFT JOIN r ON a = k JOIN t ON v <=> m",
                "SELECT a FROM l LEFT JOIN r ON a = k LEFT JOIN t ON v = m");
    }
}
