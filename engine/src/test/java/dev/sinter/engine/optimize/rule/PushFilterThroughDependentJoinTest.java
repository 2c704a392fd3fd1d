package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushFilterThroughDependentJoinTest {
    private final Rule rule = new PushFilterThroughDependentJoin();

    @Test
    void dropsOuterRowsFirst() {
        assertRule(rule, "SELECT a FROM l WHERE EXISTS (SELECT 1 FROM r WHERE k < a) AND b = 1", """
                Dependent join semi
                  Filter [(b = 1)]
                    Scan l
                  Filter [(k < a)]
                    Scan r
                """);
    }

    @Test
    void leavesConditionsOnTheSubquery() {
        assertQuiet(rule, "SELECT a FROM l WHERE b = 1 OR EXISTS (SELECT 1 FROM r WHERE k < a)");
    }
}
