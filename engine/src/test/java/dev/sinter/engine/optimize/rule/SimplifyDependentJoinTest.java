package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class SimplifyDependentJoinTest {
    private final Rule rule = new SimplifyDependentJoin();

    @Test
    void makesALateralGeneratorPlain() {
        assertRule(rule, "SELECT x FROM l, LATERAL explode(xs) t(x)", """
                Generate explode(xs) AS [col]
                  Scan l
                """);
    }

    @Test
    void makesALeftOneOuter() {
        assertRule(rule, "SELECT x FROM l LEFT JOIN LATERAL explode(xs) t(x)", """
                Generate outer explode(xs) AS [col]
                  Scan l
                """);
    }

    @Test
    void computesOfAggregatesForOuterRowsOnly() {
        assertRule(rule, "SELECT (SELECT 9 DIV max(v) FROM r WHERE k = a) FROM l", """
                Compute [div(9, cast(max(v))) AS (9 div max(v))]
                  Dependent join inner
                    Scan l
                    Aggregate [max(v)]
                      Filter [(k = a)]
                        Scan r
                """);
    }

    @Test
    void liftsNothingThatAMissingRowWouldMakeNull() {
        assertQuiet(
                rule,
                "SELECT z FROM l LEFT JOIN LATERAL (SELECT 1 AS z FROM r WHERE k = a)",
                "SELECT (SELECT 1 FROM r WHERE k = a) FROM l");
    }
}
