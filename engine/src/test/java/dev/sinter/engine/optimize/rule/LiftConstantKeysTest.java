package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import dev.sinter.engine.optimize.Planning;
import org.junit.jupiter.api.Test;

class LiftConstantKeysTest {
    private final Rule rule = new LiftConstantKeys(new Planning().folder);

    @Test
    void keepsOneKeySoThatNoRowsGiveNoGroup() {
        assertRule(rule, "SELECT int('x') AS c FROM l GROUP BY 1", """
                Compute [cast(cast(x))]
                  Aggregate [] by [true AS group]
                    Scan l
                """);
    }

    @Test
    void leavesKeysThatVaryOrHaveAValue() {
        assertQuiet(rule, "SELECT 1 / a FROM l GROUP BY 1", "SELECT int('1') FROM l GROUP BY 1");
    }
}
