package dev.sinter.it.relational;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.it.OnBothBackends;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/** What depends on the order of the input is the same on any number of threads. */
class InputOrderTest {
    /** The multiples of 1,000 below two million, which come from several morsels. */
    private static final String SPREAD = " FROM range(2000000) WHERE id % 1000 = 0";

    private static final List<Long> IDS =
            LongStream.range(0, 2000).map(n -> n * 1000).boxed().toList();

    @OnBothBackends
    void aggregatesSeeRowsInOrder(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).threads(4).build()) {
            Row row = sinter.sql("SELECT collect_list(id), first(id), last(string(id)), max_by(id, 0),"
                            + " count(DISTINCT id % 7000), median(id), var_pop(id / 1000)" + SPREAD)
                    .execute()
                    .toList()
                    .get(0);
            assertEquals(IDS, row.get(0));
            assertEquals(
                    List.of(0L, "1999000", 1999000L, 7L, 999500.0),
                    List.of(row.get(1), row.get(2), row.get(3), row.get(4), row.get(5)));
            assertEquals((2000.0 * 2000 - 1) / 12, row.getDouble(6), 1e-6);
        }
    }

    @OnBothBackends
    void rowsWithEqualKeysKeepTheirOrder(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).threads(4).build()) {
            List<Long> expected =
                    IDS.stream().sorted(Comparator.comparing(id -> id % 3)).toList();
            String sorted = "SELECT id" + SPREAD + " ORDER BY id % 3";
            assertEquals(expected, firstColumn(sinter, sorted));
            assertEquals(expected.subList(600, 700), firstColumn(sinter, sorted + " LIMIT 100 OFFSET 600"));
        }
    }

    private static List<Object> firstColumn(Sinter sinter, String sql) {
        return sinter.sql(sql).execute().toList().stream()
                .map(row -> row.get(0))
                .toList();
    }
}
