package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class PropagateEmptyTest {
    private final Rule rule = new PropagateEmpty();

    @Test
    void emptiesWhatHasNoRows() {
        assertRule(rule, "SELECT a FROM l WHERE 9 DIV a = 1 AND false", """
                No rows
                """);
    }

    @Test
    void keepsTheRowsThatNeedNoInput() {
        assertQuiet(rule, "SELECT count(*) FROM l", "SELECT a FROM l LEFT JOIN r ON a = k LIMIT 1");
    }
}
