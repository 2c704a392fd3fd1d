package dev.sinter.it.relational;

import static dev.sinter.it.Rows.firstColumn;
import static dev.sinter.it.relational.Answers.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.it.OnBothBackends;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The ways in which operators treat many rows agree with plain Java. */
class LargeInputTest {
    private static Sinter start(String backend) {
        return Sinter.builder().backend(backend).threads(3).build();
    }

    @OnBothBackends
    void groupsThatComeBackSoonLateOrNever(String backend) {
        try (Sinter sinter = start(backend)) {
            Map<String, Integer> groups = Map.of(
                    "id DIV 4",
                    300_000,
                    "id % 20000",
                    20_000,
                    "id % 300000 * 4096",
                    300_000,
                    "-id << 43, id % 3",
                    1_200_000);
            groups.forEach((keys, count) -> assertEquals(
                    List.of(count + "," + 1_200_000 / count + ",719999400000"),
                    rows(
                            sinter,
                            "SELECT count(*), max(n), sum(s) FROM (SELECT count(*) AS n, sum(id) AS s FROM range(1200000) GROUP BY "
                                    + keys + ")"),
                    keys));
        }
    }

    @OnBothBackends
    void groupingEarlyChangesNoAnswer(String backend) {
        String facts =
                "WITH f AS (SELECT nullif(id % 50, 7) AS k, nullif(id % 1000, 3) AS x, CAST(id AS DECIMAL(30, 2)) AS w FROM (SELECT id FROM range(1000) CROSS JOIN range(250) r(copy))),"
                        + " d AS (SELECT id % 60 + 5 AS k, id % 3 AS name FROM range(70)) ";
        try (Sinter sinter = start(backend)) {
            for (String query : List.of(
                    "SELECT name, count(*), sum(x), avg(x), avg(w), max(x) FILTER (WHERE x < 500), bit_xor(x) FROM f JOIN d USING (k) GROUP BY 1",
                    "SELECT name, f.k > 9, count(x), sum(w), min(x) FROM d FULL JOIN f ON d.k = f.k GROUP BY 1, 2",
                    "SELECT count(*), sum(x) FROM f ANTI JOIN d USING (k)",
                    "SELECT k, x > 5, grouping_id(), count(*), avg(w) FROM f GROUP BY CUBE (k, x > 5)")) {
                String sql = facts + query + " ORDER BY ALL";
                assertTrue(sinter.sql(sql).explain().contains("partial_"), sql);
                assertEquals(rows(sinter.with("sinter.optimizer.enabled", "false"), sql), rows(sinter, sql), sql);
            }
        }
    }

    @OnBothBackends
    void countsDistinctIntegersOfAnySpread(String backend) {
        String sql =
                "SELECT id % 2, count(DISTINCT id % 1000 - 500), count(DISTINCT nullif(id << 50, 0)) FILTER (WHERE id < 1000),"
                        + " count(DISTINCT int(NULL)), count(*) FROM range(100000) GROUP BY 1 ORDER BY 1";
        try (Sinter sinter = start(backend)) {
            assertEquals(List.of("0,500,499,0,50000", "1,500,500,0,50000"), rows(sinter, sql));
        }
    }

    @OnBothBackends
    void theBestRowsOfEachPartitionAreThoseOfAWholeSort(String backend) {
        try (Sinter sinter = start(backend)) {
            for (String order : List.of("x, id DESC", "x DESC, id", "x NULLS LAST, id")) {
                String sql = "SELECT count(*), sum(id * n) FROM (SELECT id, row_number() OVER (PARTITION BY p ORDER BY "
                        + order
                        + ") AS n FROM (SELECT id, nullif(id % 300 * 64, 0) AS p, nullif(hash(id) % 200, 9) AS x FROM range(100000) LIMIT 99999)) WHERE n <= 3";
                assertEquals(rows(sinter.with("sinter.optimizer.enabled", "false"), sql), rows(sinter, sql), sql);
            }
        }
    }

    @OnBothBackends
    void joinsByDenseSparseAndLongKeys(String backend) {
        try (Sinter sinter = start(backend)) {
            for (String key : List.of("%s", "%s * 1000003", "string(%s)")) {
                String sql = "SELECT count(*), sum(b.id - a.id) FROM range(-9, 600000) a JOIN range(400000) b ON "
                        + key.formatted("a.id") + " = " + key.formatted("(b.id DIV 2)");
                assertEquals(List.of("400000,40000000000"), rows(sinter, sql), sql);
            }
        }
    }

    @OnBothBackends
    void aSortIsStableOnEveryThread(String backend) {
        LongUnaryOperator key = id -> id * 2654435761L % 1000 * (id % 7 == 0 ? 1L << 40 : -1);
        try (Sinter sinter = start(backend)) {
            assertEquals(
                    LongStream.range(0, 600_000)
                            .filter(id -> id % 5 == 0)
                            .boxed()
                            .sorted(Comparator.comparing(key::applyAsLong))
                            .toList(),
                    firstColumn(
                            sinter,
                            "SELECT id FROM range(600000) WHERE id % 5 = 0"
                                    + " ORDER BY repeat('x', 9 + int(id * 0)), id * 2654435761 % 1000 * if(id % 7 = 0, 1L << 40, -1)"));
        }
    }

    @OnBothBackends
    void percentilesAreThoseOfTheSortedValues(String backend) {
        try (Sinter sinter = start(backend)) {
            for (int distinct : new int[] {1, 3, 100_000}) {
                long[] sorted = LongStream.range(0, 10_001)
                        .map(id -> id * 7919 % distinct - 50)
                        .sorted()
                        .toArray();
                assertEquals(
                        List.of(IntStream.of(5000, 0, 7500, 10_000, 2500)
                                .mapToObj(rank -> (double) sorted[rank])
                                .toList()),
                        firstColumn(
                                sinter,
                                "SELECT percentile(id * 7919 % " + distinct
                                        + " - 50, array(0.5, 0, 0.75, 1, 0.25)) FROM range(10001)"));
            }
        }
    }

    @OnBothBackends
    void aRangeJoinFindsThePairsThatALoopFinds(String backend) {
        String side =
                "(SELECT id, CAST(nullif(pmod(hash(id, %d), 400) - 200, 3) AS %2$s) AS lo, CAST(pmod(hash(id), 420) - 200 AS %2$s) AS hi FROM range(300))";
        try (Sinter sinter = start(backend)) {
            Sinter looping = sinter.with("sinter.optimizer.enabled", "false");
            for (String type : List.of("INT", "DOUBLE", "DECIMAL(30, 22)", "STRING")) {
                for (String on : List.of("a.lo BETWEEN b.lo AND b.hi", "a.lo < b.hi AND b.lo <= a.hi", "a.lo > b.lo")) {
                    String sql = "SELECT count(*), sum(hash(a.id, b.id)) FROM " + side.formatted(1, type)
                            + " a FULL JOIN " + side.formatted(2, type) + " b ON " + on;
                    assertTrue(sinter.sql(sql).explain().contains("Range join"), sql);
                    assertEquals(rows(looping, sql), rows(sinter, sql), sql);
                }
            }
        }
    }

    @OnBothBackends
    void aRangeJoinRaisesTheErrorOfItsCondition(String backend) {
        try (Sinter sinter = start(backend)) {
            String sql = "SELECT count(*) FROM range(5) a JOIN range(3) b ON a.id < b.id + 9223372036854775806";
            assertEquals("ARITHMETIC_OVERFLOW", Answers.error(sinter, sql).condition());
        }
    }

    @OnBothBackends
    void aTopNOfLargeRowsHoldsFewOfThem(String backend) {
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .threads(1)
                .memoryBudget(8 << 20)
                .spillLimit(0)
                .build()) {
            assertEquals(
                    List.of(999L, 998L),
                    firstColumn(
                            sinter,
                            "SELECT id, repeat('x', int(id) + 300000) FROM range(1000) ORDER BY id DESC LIMIT 2"));
        }
    }
}
