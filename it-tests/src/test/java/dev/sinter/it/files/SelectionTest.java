package dev.sinter.it.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Output;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.UserFunction;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.DataType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.io.TempDir;

/** Selectors, dictionaries and the bound of a top-N change no answer, in any format that has them. */
class SelectionTest {
    private static final String ROWS = """
            SELECT id, nullif(pmod(hash(id), 1000) - 500, 0) AS n, CAST(pmod(hash(id, 1), 90000) / 100 AS DECIMAL(9, 2)) AS price,
                   element_at(array('1', '22', 'x', NULL, 'a rather long entry of the dictionary'), int(id % 5) + 1) AS kind,
                   if(id % 11 = 0, NULL, named_struct('tag', string(id % 3), 'x', double(id))) AS s,
                   sequence(0, id % 4) AS xs, if(id % 2000 < 40, repeat(md5(string(id)), 5000), string(id)) AS text
            FROM range(12000)""";

    private static final List<String> STATEMENTS = List.of(
            "SELECT id, price, kind, s, xs, md5(text) FROM t WHERE n > 480",
            "SELECT id, price, s.tag, md5(text) FROM t WHERE n >= -400 AND n < 450 AND 100.5 <= price AND kind <> 'x'",
            "SELECT id, n, price FROM t WHERE text LIKE '%7%' AND id > n AND kind IS NULL AND s.tag = '1'",
            "SELECT id, price, md5(text) FROM t WHERE n > 100 AND price < 300 AND kind <> '22' AND text > '1'",
            "SELECT id FROM t WHERE id >= -9223372036854775807 - 1 AND id < 40 AND n > -2147483648",
            "SELECT id FROM t WHERE n < -9223372036854775807 - 1 OR n = NULL",
            "SELECT id, int(kind), upper(coalesce(kind, 'none')), length(kind) > 1 FROM t WHERE id % 5 <> 2 AND id % 5 < 4",
            "SELECT kind, upper(coalesce(s.tag, 'none')), count(*), sum(n) FROM t GROUP BY ALL ORDER BY ALL",
            "SELECT a.id, b.price, b.kind FROM t a JOIN t b ON a.id = b.n WHERE a.price < 5 ORDER BY ALL",
            "SELECT id, price, xs FROM t ORDER BY n DESC, id LIMIT 30",
            "SELECT id, kind FROM t ORDER BY n, id DESC LIMIT 30",
            "SELECT id FROM t WHERE kind = '22' ORDER BY price DESC NULLS FIRST LIMIT 7");

    @OnBothBackends
    void filesAnswerAsTheRowsThatTheyWereMadeFrom(String backend, @TempDir Path folder) {
        try (Sinter sinter = Sinter.builder().backend(backend).threads(2).build()) {
            Sinter plain = sinter.with("sinter.optimizer.enabled", "false");
            for (String name : List.of("t.orc", "t.parquet")) {
                sinter.sql(ROWS).write(Output.file(folder.resolve(name)));
                sinter.register("t", folder.resolve(name));
                for (String sql : STATEMENTS) {
                    assertEquals(
                            texts(plain, "WITH t AS (" + ROWS + ") " + sql), texts(sinter, sql), name + ": " + sql);
                }
            }
        }
    }

    @OnBothBackends
    void aWideTopNThatFindsItsKeysFirstKeepsTiesAndNulls(String backend, @TempDir Path folder) {
        try (Sinter sinter = Sinter.builder().backend(backend).threads(2).build()) {
            sinter.sql(
                            "SELECT id, if(id % 70000 = 9, NULL, hash(id) % 30000) AS n, array(id) AS xs, struct(id) AS s FROM range(200000)")
                    .write(Output.file(folder.resolve("t.orc")));
            sinter.register("t", folder.resolve("t.orc"));
            for (String end : List.of(
                    "ORDER BY n, id LIMIT 5",
                    "ORDER BY n DESC, id DESC LIMIT 2 OFFSET 3",
                    "WHERE n IS NULL OR n = 7 ORDER BY n DESC, id LIMIT 5")) {
                String sql = "SELECT * FROM t " + end;
                assertTrue(sinter.sql(sql).explain().contains("semi"), sql);
                assertEquals(texts(sinter.with("sinter.optimizer.enabled", "false"), sql), texts(sinter, sql), sql);
            }
        }
    }

    @OnBothBackends
    void aFunctionRunsOnceForEachEntryThatIsUsed(String backend, @TempDir Path folder) {
        List<String> seen = Collections.synchronizedList(new ArrayList<>());
        UnaryOperator<String> note = text -> {
            seen.add(text);
            return text;
        };
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .threads(1)
                .function(UserFunction.ofLambda("note", List.of(DataType.STRING), DataType.STRING, note))
                .build()) {
            for (String name : List.of("t.orc", "t.parquet")) {
                sinter.sql("SELECT id, string(id % 3) AS kind FROM range(9000)")
                        .write(Output.file(folder.resolve(name)));
                sinter.register("t", folder.resolve(name));
                seen.clear();
                assertEquals(
                        6000,
                        texts(sinter, "SELECT note(kind) FROM t WHERE id % 3 > 0")
                                .size());
                assertEquals(List.of("1", "2"), seen, name);
            }
        }
    }

    private static List<String> texts(Sinter sinter, String sql) {
        return sinter.sql(sql).execute().toList().stream().map(Row::toString).toList();
    }
}
