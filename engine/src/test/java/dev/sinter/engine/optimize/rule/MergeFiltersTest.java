package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class MergeFiltersTest {
    private final Rule rule = new MergeFilters();

    @Test
    void joinsStackedFiltersInTheirOrder() {
        assertRule(rule, "SELECT a FROM (SELECT * FROM l WHERE a > 1) WHERE b > 2 AND a > 1", """
                Filter [(a > 1), (b > 2)]
                  Scan l
                """);
    }

    @Test
    void leavesARandomFilterAlone() {
        assertQuiet(rule, "SELECT a FROM (SELECT * FROM l WHERE rand() < 0.5) WHERE b > 2");
    }
}
