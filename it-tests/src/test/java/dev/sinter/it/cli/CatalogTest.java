package dev.sinter.it.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import java.util.ArrayList;
import java.util.List;

class CatalogTest {
    private static final String ORDERS =
            Fixtures.PROJECT.resolve("examples/orders.orc").toString();

    @OnBothBackends
    void describeDrawsATree(String backend) {
        String sql = "DESCRIBE SELECT 1 AS id, array(named_struct('a b', 1.5, 'm', map('k', array(1L)))) AS items";
        assertEquals(new Outcome(0, """
                id: int
                items: array of struct
                ├─ a b: decimal(2,1)
                └─ m: map
                   ├─ key: string
                   └─ value: array of bigint
                """, ""), Outcome.ofSinter("--backend", backend, sql));
    }

    @OnBothBackends
    void showsTablesByPattern(String backend) {
        Outcome outcome = Outcome.ofSinter(
                "--backend=" + backend,
                "--format=jsonl",
                "--table=sales=" + ORDERS,
                "--table=Orders=" + ORDERS,
                "SHOW TABLES; SHOW TABLES LIKE 'S*'");
        String row = "{\"namespace\":\"\",\"tableName\":\"%s\",\"isTemporary\":true}\n";
        assertEquals(new Outcome(0, row.repeat(3).formatted("orders", "sales", "sales"), ""), outcome);
    }

    @OnBothBackends
    void progressRisesToTheWhole(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).threads(3).build()) {
            List<Double> shares = new ArrayList<>();
            sinter.sql("SELECT sum(id) FROM range(3000000)")
                    .withProgress(shares::add)
                    .execute()
                    .toList();
            assertTrue(shares.size() > 2, shares::toString);
            assertEquals(shares.stream().sorted().distinct().toList(), shares);
            assertEquals(1.0, shares.get(shares.size() - 1));
        }
    }
}
