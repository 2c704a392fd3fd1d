package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushLimitIntoSortTest {
    private final Rule rule = new PushLimitIntoSort();

    @Test
    void countsTheOffset() {
        assertRule(rule, "SELECT c FROM (SELECT a + 1 AS c FROM (SELECT * FROM l ORDER BY b)) LIMIT 10 OFFSET 5", """
                Limit 10 offset 5
                  Compute [(a + 1) AS c]
                    Sort [b] top 15
                      Scan l
                """);
    }

    @Test
    void passesNoFilter() {
        assertQuiet(rule, "SELECT a FROM (SELECT * FROM l ORDER BY b) WHERE a > 1 LIMIT 10");
    }

    @Test
    void needsACount() {
        assertQuiet(rule, "SELECT a FROM l ORDER BY b OFFSET 5");
    }
}
