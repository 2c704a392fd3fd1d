package dev.sinter.it.service;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;

/** What a compiled statement says of itself, and what it reads when its tables change. */
class HeldQueryTest {
    private static void register(Sinter sinter, String name, String schema, Object... row) {
        sinter.register(name, StructType.parse(schema), List.of(List.of(row)));
    }

    @OnBothBackends
    void eachRunReadsTheTableThatIsRegisteredWhenItStarts(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            register(sinter, "t", "id BIGINT", 1L);
            Query query = sinter.sql("SELECT max(id) FROM T");
            Query watched = query.withProgress(share -> {});
            Result started = query.execute();

            register(sinter, "T", "id BIGINT", 2L);
            assertEquals(List.of(2L), firstColumn(query.execute().toList()));
            assertEquals(List.of(1L), firstColumn(started.toList()));

            register(sinter, "t", "added STRING, id BIGINT", "a", 3L);
            assertEquals(List.of(3L), firstColumn(watched.execute().toList()));

            sinter.register("t", Fixtures.TABLES.resolve("plain.orc"));
            Query all = sinter.sql("SELECT 1 FROM t");
            register(sinter, "t", "id BIGINT", 4L);
            assertEquals(1, all.forEachReusedRow(row -> {}).rows());
        }
    }

    @OnBothBackends
    void aTableThatNoLongerFitsIsNamed(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            register(sinter, "t", "id INT", 1);
            Query query = sinter.sql("SELECT id FROM t");
            register(sinter, "t", "id STRING", "a");
            assertRefused("INCOMPATIBLE_TABLE_CHANGE_AFTER_ANALYSIS", "`t`", query::execute);
            register(sinter, "t", "other INT", 2);
            assertRefused("UNRESOLVED_COLUMN", "`id`", query::execute);
            register(sinter, "t", "id INT", 3);
            assertEquals(List.of(3), firstColumn(query.execute().toList()));
        }
    }

    @OnBothBackends
    void commandsFollowTheTablesToo(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            register(sinter, "t", "a INT", 1);
            Query describe = sinter.sql("DESCRIBE t");
            Query show = sinter.sql("SHOW TABLES");
            register(sinter, "t", "b INT", 1);
            register(sinter, "u", "c INT", 1);
            assertEquals(List.of("b"), firstColumn(describe.execute().toList()));
            assertEquals(2, show.execute().toList().size());
        }
    }

    @OnBothBackends
    void aQuerySaysWhatKindOfStatementItIs(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Map.of(
                            "SELECT 'a' AS plan", Query.Kind.QUERY,
                            "SET", Query.Kind.SET,
                            "EXPLAIN SELECT 1", Query.Kind.EXPLAIN,
                            "DESCRIBE SELECT 1", Query.Kind.DESCRIBE,
                            "DESCRIBE FUNCTION abs", Query.Kind.DESCRIBE_FUNCTION,
                            "SHOW TABLES", Query.Kind.SHOW_TABLES,
                            "SHOW FUNCTIONS LIKE 'abs'", Query.Kind.SHOW_FUNCTIONS)
                    .forEach((sql, kind) -> assertEquals(kind, sinter.sql(sql).kind(), sql));
        }
    }
}
