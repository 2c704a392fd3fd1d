package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushSemiJoinThroughGenerateTest {
    private static final String ELEMENTS = "SELECT x FROM (SELECT * FROM l LATERAL VIEW explode(xs) AS x) ";

    private final Rule rule = new PushSemiJoinThroughGenerate();

    @Test
    void joinsRowsBeforeTheirElements() {
        assertRule(rule, ELEMENTS + "ANTI JOIN r ON a = k", """
                Generate explode(xs) AS [x]
                  Join anti on [(a = k)]
                    Scan l
                    Scan r
                """);
    }

    @Test
    void leavesAConditionThatNeedsTheElementsOrCanFail() {
        assertQuiet(
                rule,
                ELEMENTS + "SEMI JOIN r ON x = k",
                ELEMENTS + "SEMI JOIN r ON 9 DIV a = k",
                ELEMENTS + "JOIN r ON a = k");
    }
}
