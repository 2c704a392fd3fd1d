package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushFilterThroughSortTest {
    private final Rule rule = new PushFilterThroughSort();

    @Test
    void dropsRowsFirst() {
        assertRule(rule, "SELECT a FROM (SELECT * FROM l ORDER BY b) WHERE a > 1", """
                Sort [b]
                  Filter [(a > 1)]
                    Scan l
                """);
    }

    @Test
    void passesNoLimit() {
        assertQuiet(rule, "SELECT a FROM (SELECT * FROM l ORDER BY b LIMIT 5) WHERE a > 1");
    }

    @Test
    void leavesARandomFilter() {
        assertQuiet(rule, "SELECT a FROM (SELECT * FROM l ORDER BY b) WHERE rand() < 0.5");
    }
}
