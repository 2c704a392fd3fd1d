package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushFilterThroughComputeTest {
    private final Rule rule = new PushFilterThroughCompute();

    @Test
    void putsTermsInThePlaceOfColumns() {
        assertRule(rule, "SELECT c FROM (SELECT a + 1 AS c, b FROM l) WHERE c > 1 AND b = 2", """
                Compute [(a + 1) AS c]
                  Filter [((a + 1) > 1), (b = 2)]
                    Scan l
                """);
    }

    @Test
    void keepsRandomValuesAsTheyAre() {
        assertQuiet(
                rule,
                "SELECT c FROM (SELECT rand() AS c, b FROM l) WHERE b = 2",
                "SELECT c FROM (SELECT a + 1 AS c FROM l) WHERE c > rand()");
    }
}
