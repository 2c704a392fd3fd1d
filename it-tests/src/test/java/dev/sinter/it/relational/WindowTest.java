package dev.sinter.it.relational;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/** What recorded answers cannot show of windows: every shape of frame, and what passes through them. */
class WindowTest {
    private static final int ROWS = 300;

    private record Input(long id, long part, long key) {}

    @OnBothBackends
    void movingFramesHoldTheRowsThatTheirDefinitionPicks(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (int seed = 0; seed < 16; seed++) {
                Random random = new Random(seed);
                boolean byRows = seed % 2 == 0;
                int from = random.nextInt(30) - 20;
                int to = from + random.nextInt(25);
                String sql =
                        "SELECT id, part, key, collect_list(id) OVER w, count(*) OVER w, first(id) OVER w, last(id) OVER w"
                                + " FROM (SELECT id, id %% 3 AS part, %s AS key FROM range(%d))"
                                + " WINDOW w AS (PARTITION BY part ORDER BY key %s BETWEEN %d FOLLOWING AND %d FOLLOWING) ORDER BY part, key, id";
                String key = byRows ? "id DIV 3" : "bigint(pmod(hash(id), 150))";
                List<Row> rows = sinter.sql(sql.formatted(key, ROWS, byRows ? "ROWS" : "RANGE", from, to))
                        .execute()
                        .toList();
                List<Input> inputs = rows.stream()
                        .map(row -> new Input(row.getLong(0), row.getLong(1), row.getLong(2)))
                        .toList();
                assertEquals(ROWS, rows.size());
                for (Row row : rows) {
                    Predicate<Input> inFrame = other -> other.part == row.getLong(1)
                            && other.key >= row.getLong(2) + from
                            && other.key <= row.getLong(2) + to;
                    List<Long> frame =
                            inputs.stream().filter(inFrame).map(Input::id).toList();
                    String where = "seed " + seed + ", row " + row.get(0);
                    assertEquals(frame, row.get(3), where);
                    assertEquals(frame.size(), row.getLong(4), where);
                    assertEquals(frame.isEmpty() ? null : frame.get(0), row.get(5), where);
                    assertEquals(frame.isEmpty() ? null : frame.get(frame.size() - 1), row.get(6), where);
                }
            }
        }
    }

    @OnBothBackends
    void aRangeNeverWrapsRoundOutsideAnsiMode(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            List<Row> rows = sinter.with("spark.sql.ansi.enabled", "false")
                    .sql("SELECT count(*) OVER (ORDER BY x RANGE BETWEEN CURRENT ROW AND 5 FOLLOWING)"
                            + " FROM VALUES (0L), (9223372036854775806L), (9223372036854775807L) t(x) ORDER BY x")
                    .execute()
                    .toList();
            assertEquals(
                    List.of(1L, 2L, 1L), rows.stream().map(row -> row.get(0)).toList());
        }
    }

    @OnBothBackends
    void aRangeMayReachPastTheGreatestDecimal(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String sql = "SELECT count(*) OVER (ORDER BY x RANGE BETWEEN most PRECEDING AND most FOLLOWING)"
                    + " FROM VALUES (most), (0BD), (-most) t(x) ORDER BY x";
            List<Row> rows = sinter.sql(sql.replace("most", "9".repeat(38) + "BD"))
                    .execute()
                    .toList();
            assertEquals(
                    List.of(2L, 3L, 2L), rows.stream().map(row -> row.get(0)).toList());
        }
    }

    @OnBothBackends
    void pruningAndConditionsOnThePartitionReachTheScan(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String plan = sinter.sql(
                            "SELECT before.city FROM (SELECT *, lag(address) OVER (PARTITION BY status ORDER BY id)"
                                    + " AS before FROM orders) WHERE status = 'paid' AND id > 102")
                    .explain();
            String beneath = plan.substring(plan.indexOf("Window"));
            assertTrue(beneath.contains("paid") && !beneath.contains("102"), plan);
            assertTrue(beneath.contains("city") && !beneath.contains("zip") && !beneath.contains("items"), plan);
        }
    }
}
