package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushFilterThroughWindowTest {
    private final Rule rule = new PushFilterThroughWindow();

    @Test
    void movesConditionsOnThePartition() {
        assertRule(
                rule,
                "SELECT w FROM (SELECT *, rank() OVER (PARTITION BY a ORDER BY b) AS w FROM l) WHERE b > 2 AND a > 1",
                """
                Filter [(b > 2)]
                  Window [rank()] by [a] in order [b]
                    Filter [(a > 1)]
                      Scan l
                """);
    }

    @Test
    void leavesThoseThatWouldChangeAPartition() {
        assertQuiet(
                rule,
                "SELECT w FROM (SELECT *, rank() OVER (PARTITION BY a % 2 ORDER BY b) AS w FROM l) WHERE a > 1 AND w = 1");
    }
}
