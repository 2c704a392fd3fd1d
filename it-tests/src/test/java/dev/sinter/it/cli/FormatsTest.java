package dev.sinter.it.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import java.util.Collections;
import java.util.List;

class FormatsTest {
    @OnBothBackends
    void aTableLinesUpWideNestedAndMissingValues(String backend) {
        String sql = "SELECT * FROM VALUES (7, '日本', array('a', NULL), map(1, named_struct('x', true))),"
                + " (1234, 'a\\n\\u001bb', array(), NULL), (NULL, 'NULL', NULL, map()) AS t(n, text, list, m)";
        assertEquals("""
                ┌──────┬────────────┬─────────────┬──────────────────┐
                │    n │ text       │ list        │ m                │
                ├──────┼────────────┼─────────────┼──────────────────┤
                │    7 │ 日本       │ ['a', NULL] │ {1 -> {x: true}} │
                │ 1234 │ a\\n\\u001bb │ []          │ NULL             │
                │ NULL │ 'NULL'     │ NULL        │ {}               │
                └──────┴────────────┴─────────────┴──────────────────┘
                3 rows
                """, print(backend, "table", sql));
    }

    @OnBothBackends
    void aLongTableStartsANewFrameOnlyWhenItMustWiden(String backend) {
        String table = print(backend, "table", "SELECT id FROM range(3500)");
        assertEquals(
                List.of("┌─────┐", "┌──────┐"),
                table.lines().filter(line -> line.startsWith("┌")).toList());
        assertTrue(table.endsWith("│ 3499 │\n└──────┘\n3500 rows\n"));
    }

    @OnBothBackends
    void aTableShowsTimestampsInTheSessionZone(String backend) {
        String table = print(
                backend,
                "table",
                "SET spark.sql.session.timeZone=Asia/Tokyo; SELECT TIMESTAMP '2025-01-01 00:00:00.5Z'");
        assertTrue(table.contains("│ 2025-01-01 09:00:00.5 "), table);
    }

    @OnBothBackends
    void aTableSpellsOutIntervals(String backend) {
        String table = print(
                backend,
                "table",
                "SELECT INTERVAL '1-2' YEAR TO MONTH AS a, INTERVAL '-3 04:05:06.7' DAY TO SECOND AS b");
        assertTrue(table.contains("│ 1 year 2 months │ -3 days 04:05:06.7 │"), table);
    }

    @OnBothBackends
    void aPlanIsPlainText(String backend) {
        String plan = print(backend, "table", "EXPLAIN SELECT id + 1 FROM range(3) WHERE id > 1");
        assertTrue(plan.lines().count() > 1, plan);
        assertFalse(plan.contains("\\n") || plan.contains("\n1 row"), plan);
    }

    @OnBothBackends
    void jsonLinesHaveAnObjectForEachRowAndLoseNoColumn(String backend) {
        String sql =
                "SELECT id AS a, 1.50 AS a, named_struct('x', array(map('k', X'0aff'))) AS a_2, map(1, '\"') AS m FROM range(2)";
        assertEquals("""
                {"a":0,"a_3":"1.50","a_2":{"x":[{"k":"0aff"}]},"m":[[1,"\\""]]}
                {"a":1,"a_3":"1.50","a_2":{"x":[{"k":"0aff"}]},"m":[[1,"\\""]]}
                """, print(backend, "jsonl", sql));
    }

    @OnBothBackends
    void jsonIsOneLineHoweverLargeTheResult(String backend) {
        String text = "é".repeat(1000);
        String rows = String.join(",", Collections.nCopies(10_000, "[\"" + text + "\"]"));
        String expected = "{\"columns\":[{\"name\":\"s\",\"type\":\"string\"}],\"rows\":[" + rows + "]}\n";
        assertTrue(expected.equals(print(backend, "json", "SELECT '" + text + "' AS s FROM range(10000)")));
    }

    @OnBothBackends
    void jsonHasOnlyTheErrorOfARunThatFailsMidway(String backend) {
        Outcome outcome =
                Outcome.ofSinter("--backend", backend, "--format=json", "SELECT 1 / (id - 50000) FROM range(60000)");
        assertEquals(1, outcome.status());
        assertTrue(outcome.out().matches("\\{\"error\":\"DIVIDE_BY_ZERO\",\"message\":\"[^\n]*\"}\n"), outcome.out());
    }

    @OnBothBackends
    void statsCountTheRowsAndTheirBytes(String backend) {
        String line = print(backend, "stats", "SELECT array(id + 1.1D, id + 2.2D) FROM range(2)");
        assertTrue(line.matches("\\{\"rows\":2,\"bytes\":96,\"millis\":\\d+\\.\\d+,\"bytesRead\":0}\n"), line);
    }

    @OnBothBackends
    void csvKeepsFormulasAsText(String backend) {
        assertEquals(
                "'=a,n,list,blank,nothing\n'=1+1,-1.5,\"[\"\"x\"\",null]\",\"\",\n\"a;b,\"\"\",2.0,[],' -c,\n",
                print(
                        backend,
                        "csv",
                        "SELECT *, NULL AS nothing FROM VALUES ('=1+1', -1.5, array('x', NULL), ''),"
                                + " ('a;b,\"', 2.0, array(), ' -c') AS t(`=a`, n, list, blank)"));
    }

    private static String print(String backend, String format, String sql) {
        Outcome outcome = Outcome.ofSinter("--backend", backend, "--format", format, sql);
        assertEquals(0, outcome.status(), outcome.err());
        assertEquals("", outcome.err());
        return outcome.out();
    }
}
