package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class InferNotEmptyTest {
    private final Rule rule = new InferNotEmpty();

    @Test
    void guardsAGeneratorThatCanFail() {
        assertRule(rule, "SELECT x FROM l LATERAL VIEW explode(map(a, b)) AS k, v LATERAL VIEW explode(xs) AS x", """
                Generate explode(xs) AS [x]
                  Filter [(size(xs) > 0)]
                    Generate explode(map(array(a), array(b))) AS [k, v]
                      Scan l
                """);
    }

    @Test
    void addsNothingOtherwise() {
        assertQuiet(
                rule,
                "SELECT x FROM l LATERAL VIEW explode(array(a, b)) AS k LATERAL VIEW explode(xs) AS x",
                "SELECT x FROM l LATERAL VIEW explode(map(a, b)) AS k, v LATERAL VIEW OUTER explode(xs) AS x");
    }
}
