package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushFilterThroughAggregateTest {
    private final Rule rule = new PushFilterThroughAggregate();

    @Test
    void movesConditionsOnKeys() {
        assertRule(
                rule, "SELECT c FROM (SELECT a % 5 AS g, count(*) AS c FROM l GROUP BY 1) WHERE c > 2 AND g = 1", """
                Filter [(count(1) > 2)]
                  Aggregate [count(1)] by [(a % 5)]
                    Filter [((a % 5) = 1)]
                      Scan l
                """);
    }

    @Test
    void leavesConditionsOnAggregates() {
        assertQuiet(rule, "SELECT a FROM l GROUP BY a HAVING count(*) > a");
    }

    @Test
    void leavesTheOneRowOfNoGroups() {
        assertQuiet(rule, "SELECT c FROM (SELECT count(*) AS c FROM l) WHERE false");
    }
}
