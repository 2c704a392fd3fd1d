package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class InferPredicatesTest {
    private final Rule rule = new InferPredicates();

    @Test
    void carriesAConditionThroughEqualities() {
        assertRule(rule, "SELECT a FROM (SELECT * FROM l WHERE a > 1 AND a = b) JOIN r ON b = k", """
                Join inner on [(b = k)]
                  Filter [(a > 1), (a = b)]
                    Scan l
                  Filter [(k > 1)]
                    Scan r
                """);
    }

    @Test
    void carriesItToTheOptionalSide() {
        assertRule(rule, "SELECT a FROM (SELECT * FROM l WHERE 9 DIV a = 1) LEFT JOIN r ON a = k", """
                Join left on [(a = k)]
                  Filter [(div(9, cast(a)) = 1)]
                    Scan l
                  Filter [true_or_error((div(9, cast(k)) = 1))]
                    Scan r
                """);
    }

    @Test
    void neverFiltersAPreservedSide() {
        assertQuiet(
                rule,
                "SELECT a FROM l LEFT JOIN (SELECT * FROM r WHERE k = 1) ON a = k",
                "SELECT a FROM l ANTI JOIN (SELECT * FROM r WHERE k = 1) ON a = k");
    }

    @Test
    void knowsNothingOfANullExtendedColumn() {
        assertQuiet(rule, "SELECT a FROM l LEFT JOIN (SELECT * FROM r WHERE k = 1) ON b = v JOIN t ON k <=> m");
    }

    @Test
    void keepsTheTwoZerosApart() {
        assertQuiet(rule, "SELECT a FROM (SELECT * FROM l WHERE string(d) = '-0.0') JOIN r ON d = f");
    }
}
