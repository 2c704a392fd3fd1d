package dev.sinter.it.service;

import static dev.sinter.it.Rows.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Input;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.Transform;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.StructType;
import java.util.Arrays;
import java.util.List;

/** Transforms that look values up in tables, checked against the same statements run as queries. */
public class LookupTest {
    private static final StructType INPUT =
            StructType.parse("id INT, code STRING, n BIGINT, x DOUBLE, codes ARRAY<STRING>");
    private static final StructType RATES = StructType.parse("code STRING, n INT, rate DOUBLE, tags ARRAY<STRING>");

    private static final List<List<?>> INPUTS = List.of(
            Arrays.asList(1, "a", 1L, 0.0, List.of("a", "b", "z")),
            Arrays.asList(2, "b", 2L, Double.NaN, List.of()),
            Arrays.asList(3, "z", 9L, 1.5, null),
            Arrays.asList(4, null, null, null, Arrays.asList(null, "c")));

    private static final List<String> STATEMENTS = """
            SELECT id, rate, tags FROM input JOIN rates USING (code)
            SELECT id, r.* FROM input i LEFT JOIN rates r ON i.code = r.code AND i.n = r.n AND r.rate < 9
            SELECT id, rate FROM rates r RIGHT JOIN input i ON r.code <=> i.code
            SELECT id, rate, name FROM rates r, input i, names m WHERE r.code = i.code AND m.n = r.n
            SELECT id, r.code FROM input JOIN rates r ON x = rate
            SELECT id, r.code FROM input i JOIN rates r ON i.n + 1 = r.n
            SELECT id, r.code FROM input i JOIN rates r ON i.n BETWEEN r.n AND r.n + 1
            SELECT id, rate FROM input i JOIN rates r ON collate(upper(i.code), 'UTF8_LCASE') = collate(r.code, 'UTF8_LCASE')
            SELECT id FROM input CROSS JOIN names
            SELECT id FROM input SEMI JOIN rates USING (code)
            SELECT id FROM input ANTI JOIN rates USING (code)
            SELECT id, c, rate FROM (SELECT id, explode(codes) AS c FROM input) LEFT JOIN rates ON code = c
            SELECT id, total FROM input LEFT JOIN (SELECT code, sum(n) AS total FROM rates GROUP BY code) USING (code)
            SELECT id, name FROM input JOIN live USING (n)
            SELECT id, word FROM input JOIN VALUES ('a', 'one'), ('b', 'two') AS t(code, word) USING (code)
            SELECT id, (SELECT name FROM names m WHERE m.n = i.n) FROM input i
            SELECT id, (SELECT count(*) FROM rates r WHERE r.code = i.code), n / (SELECT max(n) FROM names) FROM input i
            SELECT id, (SELECT rate FROM rates r WHERE r.code = i.code ORDER BY n DESC LIMIT 1) FROM input i
            SELECT id, (SELECT max(name) FROM rates r JOIN names m USING (n) WHERE r.code = i.code) FROM input i
            SELECT id, (SELECT sum(r.n) FROM explode(codes) e JOIN rates r ON r.code = e.col) FROM input
            SELECT id FROM input WHERE code IN (SELECT code FROM rates)
            SELECT id FROM input WHERE code NOT IN (SELECT code FROM rates)
            SELECT id FROM input WHERE n NOT IN (SELECT n FROM names)
            SELECT id, code IN (SELECT code FROM rates), n NOT IN (SELECT n FROM names), n IN (SELECT n FROM names WHERE n < 0) FROM input
            SELECT id, EXISTS (SELECT 1 FROM rates r WHERE r.code = i.code), EXISTS (SELECT 1 FROM names) FROM input i
            SELECT id FROM input WHERE code IN (SELECT code FROM rates WHERE n > (SELECT min(n) FROM names))
            SELECT id, name FROM input i JOIN names m ON i.n = m.n WHERE m.n < year(current_date)
            WITH top AS (SELECT *, rank() OVER (ORDER BY n) AS k FROM rates) SELECT id, k FROM input JOIN top USING (code)
            """.lines().toList();

    private static Sinter withTables(Sinter.Builder builder) {
        Sinter sinter = builder.allowChanges(true).build();
        sinter.register(
                "rates",
                RATES,
                List.of(
                        Arrays.asList("a", 1, -0.0, List.of("t")),
                        Arrays.asList("b", 2, Double.NaN, null),
                        Arrays.asList("a", 3, 1.5, List.of()),
                        Arrays.asList(null, 2, null, List.of("u", "v"))));
        sinter.register(
                "names", StructType.parse("n BIGINT, name STRING"), List.of(List.of(1, "one"), List.of(2, "two")));
        sinter.run("CREATE TEMPORARY VIEW live AS SELECT n, upper(name) AS name FROM names WHERE n > 1");
        return sinter;
    }

    @OnBothBackends
    void theyGiveWhatQueriesGive(String backend) {
        try (Sinter sinter = withTables(Sinter.builder().backend(backend))) {
            sinter.register("input", INPUT, INPUTS);
            Sinter plain = sinter.with("sinter.optimizer.enabled", "false");
            for (String statement : STATEMENTS) {
                List<String> expected = sorted(sinter.sql(statement).execute().toList());
                assertEquals(
                        expected, sorted(sinter.transform(INPUT, statement).evaluate(Input.all(INPUTS))), statement);
                assertEquals(
                        expected, sorted(plain.transform(INPUT, statement).evaluate(Input.all(INPUTS))), statement);
            }
        }
    }

    private static List<String> sorted(List<Row> rows) {
        return rows.stream().map(Row::toString).sorted().toList();
    }

    @OnBothBackends
    void aViewDoesNotTakeTheInputForItsOwnTableOfThatName(String backend) {
        try (Sinter sinter =
                Sinter.builder().backend(backend).allowChanges(true).build()) {
            sinter.register("input", StructType.parse("id INT"), List.of(List.of(7)));
            sinter.run("CREATE TEMPORARY VIEW known AS SELECT id FROM input");
            assertRefused(
                    "AMBIGUOUS_REFERENCE",
                    "another name",
                    () -> sinter.predicate(INPUT, "id IN (SELECT id FROM known)"));
        }
    }

    @OnBothBackends
    void theyFollowTheCatalog(String backend) {
        Transform name;
        try (Sinter sinter = withTables(Sinter.builder().backend(backend))) {
            name = sinter.expression(INPUT, "(SELECT name FROM names m WHERE m.n = input.n)");
            assertTrue(name.explain().contains("lookup_0(key(n))"), name.explain());
            assertEquals("one", name.value(INPUTS.get(0)));
            sinter.register("names", StructType.parse("n INT"), List.of());
            assertRefused("INCOMPATIBLE_TABLE_CHANGE_AFTER_ANALYSIS", "again", () -> name.value(INPUTS.get(0)));
            sinter.register(
                    "names",
                    StructType.parse("n BIGINT, name STRING"),
                    List.of(List.of(1, "uno"), List.of(2, "due"), List.of(2, "dos")));
            assertEquals("uno", name.value(INPUTS.get(0)));
            assertRefused("SCALAR_SUBQUERY_TOO_MANY_ROWS", "", () -> name.value(INPUTS.get(1)));

            sinter.run("CREATE TABLE blocked (code STRING) USING orc");
            Transform blocked = sinter.predicate(INPUT, "code IN (SELECT code FROM blocked)");
            assertFalse(blocked.test(INPUTS.get(0)));
            sinter.run("INSERT INTO blocked VALUES ('a')");
            assertTrue(blocked.test(INPUTS.get(0)));
            assertEquals("uno", name.value(INPUTS.get(0)));
        }
        assertEquals("uno", name.evaluate(INPUTS.get(0)).get(0).get(0));
    }

    @OnBothBackends
    void whatNeedsOtherRowsOfTheInputIsRefused(String backend) {
        try (Sinter sinter = withTables(Sinter.builder().backend(backend))) {
            for (String statement : List.of(
                    "SELECT * FROM rates",
                    "SELECT id FROM rates LEFT JOIN input USING (code)",
                    "SELECT id FROM input FULL JOIN rates USING (code)",
                    "SELECT code FROM rates SEMI JOIN input USING (code)",
                    "SELECT a.id FROM input a JOIN input b USING (code)",
                    "SELECT id FROM input WHERE n > (SELECT avg(n) FROM input)",
                    "SELECT n, (SELECT max(id) FROM input) FROM names")) {
                assertRefused("NOT_ROW_WISE", "", () -> sinter.transform(INPUT, statement));
            }
        }
    }
}
