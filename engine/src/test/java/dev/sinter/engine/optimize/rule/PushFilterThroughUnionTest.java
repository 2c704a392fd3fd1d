package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushFilterThroughUnionTest {
    private final Rule rule = new PushFilterThroughUnion();

    @Test
    void testsEachBranch() {
        assertRule(rule, "SELECT a FROM (SELECT a FROM l UNION ALL SELECT k FROM r) WHERE a > 1", """
                Union [a]
                  Project [a]
                    Filter [(a > 1)]
                      Scan l
                  Project [k]
                    Filter [(k > 1)]
                      Scan r
                """);
    }

    @Test
    void leavesARandomFilter() {
        assertQuiet(rule, "SELECT a FROM (SELECT a FROM l UNION ALL SELECT k FROM r) WHERE rand() < a");
    }
}
