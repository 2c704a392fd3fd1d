package dev.sinter.engine.optimize.cost;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.engine.optimize.Planning;
import dev.sinter.engine.plan.With;
import org.junit.jupiter.api.Test;

class EstimatorTest {
    private static long rows(String sql) {
        Planning planning = new Planning();
        With plan = planning.plan(sql);
        return Math.round(planning.estimator(plan).rows(plan));
    }

    @Test
    void filtersGoByRangesAndDistinctCounts() {
        assertEquals(10_000, rows("SELECT * FROM l WHERE b = 7"));
        assertEquals(30_000, rows("SELECT * FROM l WHERE b IN (1, 2, 3)"));
        assertEquals(100_000, rows("SELECT * FROM l WHERE b BETWEEN 41 AND 50"));
        assertEquals(1, rows("SELECT * FROM l WHERE b > 100"));
    }

    @Test
    void aForeignKeyKeepsTheShareThatItsTableDoes() {
        assertEquals(1_000_000, rows("SELECT * FROM l JOIN r ON a = k"));
        assertEquals(100_000, rows("SELECT * FROM l JOIN (SELECT * FROM r WHERE v = 1) ON a = k"));
        assertEquals(100_000, rows("SELECT * FROM l SEMI JOIN (SELECT * FROM r WHERE v = 1) ON a = k"));
    }

    @Test
    void theColumnsOfOneKeyAreNotIndependent() {
        assertEquals(1_000_000, rows("SELECT * FROM l JOIN r ON a = k AND b = v"));
    }

    @Test
    void groupsAreAsManyAsTheValuesOfTheirKeys() {
        assertEquals(100, rows("SELECT b FROM l GROUP BY b"));
        assertEquals(100, rows("SELECT m, n FROM l JOIN t ON b = m GROUP BY m, n"));
    }

    @Test
    void aComparisonOfAnAggregateKeepsFewGroups() {
        assertEquals(5, rows("SELECT b FROM l GROUP BY b HAVING count(*) > 1"));
    }
}
