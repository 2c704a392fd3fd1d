package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class RemoveRedundantDistinctTest {
    private final Rule rule = new RemoveRedundantDistinct();

    @Test
    void dropsItAboveTheSameKeys() {
        assertRule(rule, "SELECT DISTINCT a, b FROM l GROUP BY a, b HAVING count(*) > 1", """
                Filter [(count(1) > 1)]
                  Aggregate [count(1)] by [a, b]
                    Scan l
                """);
    }

    @Test
    void needsAllTheKeys() {
        assertQuiet(rule, "SELECT DISTINCT a FROM l GROUP BY a, b");
    }

    @Test
    void keepsWhatNormalizesFloats() {
        assertQuiet(rule, "SELECT DISTINCT a, max(d) FROM l GROUP BY a");
    }
}
