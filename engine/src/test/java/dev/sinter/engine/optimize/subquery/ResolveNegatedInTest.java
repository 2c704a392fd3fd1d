package dev.sinter.engine.optimize.subquery;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.engine.optimize.Planning;
import dev.sinter.engine.plan.With;
import org.junit.jupiter.api.Test;

class ResolveNegatedInTest {
    private static final String KNOWN = "SELECT a FROM (SELECT a, a IN (SELECT k FROM r) AS known FROM l ";

    private static String filter(String sql) {
        Planning planning = new Planning();
        With plan =
                Planning.checked(planning.analyze(sql), analyzed -> ResolveNegatedIn.apply(analyzed, planning.folder));
        return Planning.draw(plan).lines().findFirst().orElseThrow();
    }

    @Test
    void negatesThroughAliasesAndConnectives() {
        assertEquals("Filter [not_in_subquery1(a)]", filter(KNOWN + ") WHERE known = (1 = 0)"));
        assertEquals("Filter [not_in_subquery1(a), not((a = 1))]", filter(KNOWN + ") WHERE NOT (known OR a = 1)"));
        assertEquals("Filter [in_subquery1(a)]", filter(KNOWN + ") WHERE NOT NOT known"));
    }

    @Test
    void leavesAValueThatWasComputedBeforeALimitOrIsOnlyInspected() {
        assertEquals("Filter [not(known)]", filter(KNOWN + "LIMIT 5) WHERE NOT known"));
        assertEquals("Filter [(known <=> false)]", filter(KNOWN + ") WHERE known IS FALSE"));
    }
}
