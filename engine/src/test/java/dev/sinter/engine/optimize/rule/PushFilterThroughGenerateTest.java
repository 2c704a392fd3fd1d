package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushFilterThroughGenerateTest {
    private final Rule rule = new PushFilterThroughGenerate();

    @Test
    void movesWhatIsNotAboutTheElements() {
        assertRule(rule, "SELECT x FROM l LATERAL VIEW explode(xs) AS x WHERE x > 2 AND a > 1", """
                Filter [(x > 2)]
                  Generate explode(xs) AS [x]
                    Filter [(a > 1)]
                      Scan l
                """);
    }

    @Test
    void copiesWhatCanFailAndWhatAnOrImplies() {
        assertRule(
                rule,
                "SELECT x FROM l LATERAL VIEW explode(xs) AS x WHERE 9 DIV a = 1 AND (b = 1 AND x = 1 OR b = 2)",
                """
                Filter [(div(9, cast(a)) = 1), (((b = 1) AND (x = 1)) OR (b = 2))]
                  Generate explode(xs) AS [x]
                    Filter [true_or_error((div(9, cast(a)) = 1)), ((b = 1) OR (b = 2))]
                      Scan l
                """);
    }

    @Test
    void movesWhatCanFailBelowAnOuterGenerator() {
        assertRule(rule, "SELECT x FROM l LATERAL VIEW OUTER explode(xs) AS x WHERE 9 DIV a = 1", """
                Generate outer explode(xs) AS [x]
                  Filter [(div(9, cast(a)) = 1)]
                    Scan l
                """);
    }

    @Test
    void leavesConditionsOnTheElements() {
        assertQuiet(rule, "SELECT x FROM l LATERAL VIEW explode(xs) AS x WHERE x > a OR b = 1");
    }
}
