package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class RemoveDistinctBelowDistinctTest {
    private final Rule rule = new RemoveDistinctBelowDistinct();

    @Test
    void dropsTheLowerOne() {
        assertRule(rule, "SELECT DISTINCT a FROM (SELECT DISTINCT a, b FROM l)", """
                Aggregate [] by [a]
                  Scan l
                """);
    }

    @Test
    void keepsOneThatIsCounted() {
        assertQuiet(rule, "SELECT a, count(*) FROM (SELECT DISTINCT a, b FROM l) GROUP BY a");
    }

    @Test
    void keepsOneThatRandomValuesSee() {
        assertQuiet(rule, "SELECT DISTINCT a, int(rand() * 9) FROM (SELECT DISTINCT a, b FROM l)");
    }
}
