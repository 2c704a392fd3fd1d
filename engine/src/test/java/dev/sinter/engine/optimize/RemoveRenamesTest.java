package dev.sinter.engine.optimize;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.engine.plan.PlanText;
import org.junit.jupiter.api.Test;

class RemoveRenamesTest {
    private static String renamed(String sql) {
        return PlanText.of(Planning.checked(new Planning().analyze(sql), RemoveRenames::apply));
    }

    @Test
    void usesTheOriginalColumn() {
        assertEquals(
                "Project [a AS z]\n  Filter [(a > 1)]\n    Scan l\n",
                renamed("SELECT z FROM (SELECT a AS z FROM l) WHERE z > 1"));
    }

    @Test
    void keepsACopyOfAnOuterColumnThatAJoinMayMakeNull() {
        String plan = renamed("SELECT z FROM l LEFT JOIN LATERAL (SELECT a AS z FROM t)");
        assertTrue(plan.contains("Compute [a AS z]"), plan);
    }
}
