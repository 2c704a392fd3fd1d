package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PushFilterIntoJoinTest {
    private final Rule rule = new PushFilterIntoJoin();

    @Test
    void becomesTheConditionOfAnInnerJoin() {
        assertRule(rule, "SELECT a FROM l, r WHERE a = k AND 9 DIV v = b", """
                Join inner on [(a = k), (div(9, cast(v)) = cast(b))]
                  Scan l
                  Scan r
                """);
    }

    @Test
    void movesToThePreservedSide() {
        assertRule(rule, "SELECT a FROM l LEFT JOIN r ON a = k WHERE 9 DIV b = 1 AND v IS NULL", """
                Filter [isnull(v)]
                  Join left on [(a = k)]
                    Filter [(div(9, cast(b)) = 1)]
                      Scan l
                    Scan r
                """);
    }

    @Test
    void copiesWhatCanFailBelowASemiJoin() {
        assertRule(rule, "SELECT a FROM l SEMI JOIN r ON a = k WHERE 9 DIV b = 1", """
                Filter [(div(9, cast(b)) = 1)]
                  Join semi on [(a = k)]
                    Filter [true_or_error((div(9, cast(b)) = 1))]
                      Scan l
                    Scan r
                """);
    }

    @Test
    void staysOffANullExtendedSide() {
        assertQuiet(
                rule,
                "SELECT a FROM l LEFT JOIN r ON a = k WHERE v IS NULL",
                "SELECT a FROM l RIGHT JOIN r ON a = k WHERE b IS NULL",
                "SELECT a FROM l FULL JOIN r ON a = k WHERE b IS NULL");
    }
}
