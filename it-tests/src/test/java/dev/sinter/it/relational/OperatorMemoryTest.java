package dev.sinter.it.relational;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.it.OnBothBackends;
import java.util.Map;

/** Sorts, windows and aggregates whose state grows all answer to the memory budget, if they may not spill. */
class OperatorMemoryTest {
    private static final String MANY = " FROM range(500000)";

    private static Sinter withSmallBudget(String backend) {
        return Sinter.builder()
                .backend(backend)
                .threads(2)
                .memoryBudget(1 << 20)
                .spillLimit(0)
                .build();
    }

    @OnBothBackends
    void theErrorNamesTheOperator(String backend) {
        Map<String, String> operators = Map.of(
                "SELECT id" + MANY + " ORDER BY -id",
                "ORDER BY",
                "SELECT rank() OVER (ORDER BY id)" + MANY,
                "A window",
                "SELECT size(collect_list(repeat('x', 2000)) OVER ()) FROM range(1000)",
                "A window",
                "SELECT count(DISTINCT id * 64)" + MANY,
                "An aggregate",
                "SELECT median(id)" + MANY,
                "An aggregate",
                "SELECT size(collect_list(id))" + MANY + " GROUP BY id % 2",
                "GROUP BY",
                "SELECT last(repeat('x', 2000)) FROM range(1000) GROUP BY ROLLUP (id)",
                "GROUP BY");
        try (Sinter sinter = withSmallBudget(backend)) {
            operators.forEach((sql, operator) -> {
                SinterException error = assertThrows(
                        SinterException.class, () -> sinter.sql(sql).execute().toList(), sql);
                assertEquals("MEMORY_BUDGET_EXCEEDED", error.condition(), sql);
                assertTrue(error.getMessage().contains(operator + " needs more"), error.getMessage());
            });
        }
    }

    @OnBothBackends
    void aWindowGivesItsMemoryBackOnceTheNextHasItsRows(String backend) {
        try (Sinter sinter = withSmallBudget(backend)) {
            String sql = "SELECT id FROM range(5000)";
            for (int i = 0; i < 8; i++) {
                sql = "SELECT row_number() OVER (ORDER BY id DESC) AS id FROM (" + sql + ")";
            }
            assertEquals(5000, sinter.sql(sql).execute().toList().size());
        }
    }

    @OnBothBackends
    void aLimitKeepsASortSmallThoughEveryRowIsBetterThanTheLast(String backend) {
        try (Sinter sinter = withSmallBudget(backend)) {
            String sql = "SELECT id + 1" + MANY + " ORDER BY id DESC LIMIT 3 OFFSET 1000";
            assertEquals(499000L, sinter.sql(sql).execute().toList().get(0).get(0));
        }
    }
}
