package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class FactorDisjunctionsTest {
    private final Rule rule = new FactorDisjunctions();

    @Test
    void liftsWhatAllBranchesHave() {
        assertRule(rule, "SELECT a FROM l WHERE (a = 1 AND b = 2) OR (b = 3 AND a = 1)", """
                Filter [(a = 1), ((b = 2) OR (b = 3))]
                  Scan l
                """);
    }

    @Test
    void liftsTheKeyOfAJoin() {
        assertRule(rule, "SELECT a FROM l JOIN r ON (a = k AND b = 2) OR (a = k AND v = 3)", """
                Join inner on [(a = k), ((b = 2) OR (v = 3))]
                  Scan l
                  Scan r
                """);
    }

    @Test
    void needsItInEveryBranch() {
        assertQuiet(rule, "SELECT a FROM l WHERE (a = 1 AND b = 2) OR (a = 1 AND b = 3) OR b = 4");
    }

    @Test
    void liftsNothingPastItsGuard() {
        assertQuiet(rule, "SELECT a FROM l WHERE (a > 0 AND 9 DIV a = b) OR (a < 0 AND 9 DIV a = b)");
    }
}
