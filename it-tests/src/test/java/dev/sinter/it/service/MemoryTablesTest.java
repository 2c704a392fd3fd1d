package dev.sinter.it.service;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Query;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

public class MemoryTablesTest {
    public record Point(int x, String label) {}

    @OnBothBackends
    void aCopyOfEachConformanceTableHasTheSameRows(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (String table : List.of("plain", "decimals", "times", "lists", "maps", "deep", "odd", "batches")) {
                Query original = sinter.sql("SELECT * FROM " + table);
                List<Row> rows = original.execute().toList();
                sinter.register("copy", original.schema(), rows);
                assertEquals(rows, sinter.sql("SELECT * FROM copy").execute().toList(), table);
            }
        }
    }

    @OnBothBackends
    void recordsKeepTheirOrderAcrossSplits(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).threads(3).build()) {
            sinter.register(
                    "points",
                    Point.class,
                    IntStream.range(0, 30_000)
                            .mapToObj(x -> new Point(x, "p" + x % 3))
                            .toList());
            assertEquals(
                    IntStream.range(0, 30_000).filter(x -> x % 3 == 1).boxed().toList(),
                    firstColumn(sinter, "SELECT x FROM points WHERE label = 'p1'"));
        }
    }

    @OnBothBackends
    void newRowsOfTheSameSchemaNeedNoNewCode(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            for (int x = 0; x < 3; x++) {
                sinter.register("t", StructType.parse("x INT"), List.of(Map.of("x", x)));
                assertEquals(List.of(x), firstColumn(sinter, "SELECT x FROM t"));
            }
            assertEquals(1, sinter.cacheStatistics().misses());
            sinter.register("t", StructType.parse("x STRING"), List.of(Map.of("x", "text")));
            assertEquals(List.of("text"), firstColumn(sinter, "SELECT x FROM t"));
            assertRefused(
                    "INVALID_EXTERNAL_TYPE",
                    "index 1",
                    () -> sinter.register("t", StructType.parse("x INT"), List.of(List.of(1), List.of("2"))));
        }
    }
}
