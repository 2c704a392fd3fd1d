package dev.sinter.engine.optimize.subquery;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.engine.optimize.Planning;
import org.junit.jupiter.api.Test;

class ExtractSubqueriesTest {
    private static String extracted(String sql, boolean joinsIn) {
        return Planning.draw(Planning.checked(
                new Planning().analyze(sql),
                plan -> ExtractSubqueries.apply(
                        plan,
                        joinsIn
                                ? ExtractSubqueries.Uncorrelated.JOIN_FOR_IN
                                : ExtractSubqueries.Uncorrelated.SUBPLAN)));
    }

    @Test
    void joinsACorrelatedOneAfterTheConjunctsBeforeIt() {
        assertEquals(
                """
                Filter [(b = 2)]
                  Dependent join anti
                    Filter [(a > 1)]
                      Scan l
                    Filter [(k = a)]
                      Scan r""",
                extracted("SELECT a FROM l WHERE a > 1 AND NOT EXISTS (SELECT 1 FROM r WHERE k = a) AND b = 2", true));
    }

    @Test
    void computesAnUncorrelatedOneOnceHoweverItIsSpelled() {
        String plan = extracted("SELECT (SELECT max(k) FROM r) FROM l WHERE a = (select MAX(x.k) from r x)", true);
        assertTrue(plan.startsWith("With [subquery1]\n"), plan);
    }

    @Test
    void drawsForEachRandomOne() {
        String plan = extracted("SELECT (SELECT rand()), (SELECT rand())", true);
        assertTrue(plan.startsWith("With [subquery2, subquery1]\n"), plan);
    }

    @Test
    void joinsAnUncorrelatedInOnlyIfAskedTo() {
        String sql = "SELECT a FROM l WHERE a IN (SELECT k FROM r)";
        assertTrue(extracted(sql, true).startsWith("Join semi"));
        assertFalse(extracted(sql, false).contains("Join"));
    }
}
