package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class SemiJoinToInnerJoinTest {
    private final Rule rule = new SemiJoinToInnerJoin();

    @Test
    void takesDistinctKeys() {
        assertRule(rule, "SELECT a FROM l WHERE a IN (SELECT v FROM r)", """
                Join inner on [(a = v)]
                  Scan l
                  Aggregate [] by [v]
                    Scan r
                """);
    }

    @Test
    void needsEveryKeyToBeMatched() {
        assertQuiet(
                rule,
                "SELECT a FROM l SEMI JOIN r ON a = k",
                "SELECT a FROM l SEMI JOIN (SELECT DISTINCT k, v FROM r) ON a = k AND b < v");
    }
}
