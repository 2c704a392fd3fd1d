package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushRowNumberLimitIntoWindowTest {
    private final Rule rule = new PushRowNumberLimitIntoWindow();

    @Test
    void takesTheLeastBound() {
        assertRule(
                rule,
                "SELECT a FROM (SELECT a, row_number() OVER (PARTITION BY a ORDER BY b) AS w FROM l) WHERE w <= 7 AND 4 > w",
                """
                Filter [(row_number() <= 7), (4 > row_number())]
                  Window [row_number()] by [a] in order [b] top 3
                    Scan l
                """);
    }

    @Test
    void needsAnUpperBound() {
        assertQuiet(rule, "SELECT a FROM (SELECT a, row_number() OVER (ORDER BY b) AS w FROM l) WHERE w > 3 AND a < 2");
    }

    @Test
    void keepsTheRowsThatOtherFunctionsSee() {
        assertQuiet(
                rule,
                "SELECT z FROM (SELECT row_number() OVER (ORDER BY b) AS w, lead(a) OVER (ORDER BY b) AS z FROM l) WHERE w = 1");
    }
}
