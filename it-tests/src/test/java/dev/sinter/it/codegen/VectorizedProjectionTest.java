package dev.sinter.it.codegen;

import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.io.TempDir;

/** Columns that are computed over vectors give what fused code gives: the same bytes, and the same first error. */
class VectorizedProjectionTest {
    /** Between them they take every instruction and every width of slot. A number stands in for each {@code #}. */
    private static final List<String> COLUMNS = List.of(
            "a * # + b",
            "CASE WHEN b = 0 THEN # WHEN a > # THEN a div b WHEN p THEN NULL ELSE -a END",
            "coalesce(b, a + #, 7)",
            "(a > # AND p) OR b IS NULL",
            "s || '#'",
            "float(b) * float(#)",
            "if(b = 0, false, a % b > #)",
            "try_divide(a + #, b)",
            "tinyint(b - 2) * 3Y",
            "date_add(DATE '2020-01-01', b + #)",
            "cast(b AS decimal(5, 1)) * #.5",
            "if(p, sqrt(a + #), 0) + sqrt(a + #)",
            "coalesce(p, b > #, true)");

    /** The rows that a query gave, and the error that followed them, if one did. */
    private record Answer(long rows, long checksum, String condition, int position) {}

    private static Sinter.Builder builder(String backend, String mode) {
        return Sinter.builder().backend(backend).threads(1).set("sinter.codegen.vectorize", mode);
    }

    private static Answer answer(Sinter sinter, String sql) {
        CRC32 bytes = new CRC32();
        long[] rows = {0};
        try {
            sinter.sql(sql).forEachReusedRow(row -> {
                bytes.update(row.toBytes());
                rows[0]++;
            });
            return new Answer(rows[0], bytes.getValue(), "", -1);
        } catch (SinterException error) {
            return new Answer(
                    rows[0],
                    bytes.getValue(),
                    error.condition(),
                    error.position().orElse(-1));
        }
    }

    private static String columns(int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> COLUMNS.get(n % COLUMNS.size()).replace("#", "" + (n + 1)) + " AS c" + n)
                .collect(Collectors.joining(", "));
    }

    private static boolean usesVectors(Sinter sinter, String sql) {
        return ((String) firstColumn(sinter, "EXPLAIN CODEGEN " + sql).get(0)).contains("Primitive");
    }

    /** The table has no nulls in its first blocks, and a text so long here and there that it cuts a page short. */
    private static Sinter withTable(Sinter.Builder builder) {
        List<List<Object>> rows = IntStream.range(0, 1000)
                .mapToObj(n -> Arrays.<Object>asList(
                        (n > 200 && n % 7 == 0) ? null : (long) n,
                        (n > 200 && n % 11 == 0) ? null : n % 5,
                        (n > 200 && n % 13 == 0) ? null : n % 3 == 0,
                        n % 17 == 0 ? null : "x".repeat(n % 300 == 299 ? 100_000 : n % 20)))
                .toList();
        Sinter sinter = builder.build();
        sinter.register("t", StructType.parse("a bigint, b int, p boolean, s string"), rows);
        return sinter;
    }

    @OnBothBackends
    void aWideProjectionIsVectorizedByItself(String backend) {
        String sql = "SELECT " + columns(260) + " FROM t";
        try (Sinter automatic = withTable(builder(backend, "AUTO"));
                Sinter fused = withTable(builder(backend, "NEVER"))) {
            assertTrue(usesVectors(automatic, sql));
            assertFalse(usesVectors(fused, sql));
            assertFalse(usesVectors(automatic, "SELECT " + columns(COLUMNS.size()) + " FROM t"));
            Answer expected = answer(fused, sql);
            assertEquals(1000, expected.rows(), expected.toString());
            assertEquals(expected, answer(automatic, sql));
        }
    }

    @OnBothBackends
    void theFirstErrorInSqlOrderFollowsTheRowsBeforeIt(String backend) {
        try (Sinter vectors = builder(backend, "ALWAYS").build();
                Sinter fused = builder(backend, "NEVER").build()) {
            // These rows lie at the edges of blocks and of pages. A text is computed by the loop, and not over vectors.
            for (int row : new int[] {0, 63, 64, 256, 300}) {
                String fails = "1 div (id - " + row + ")";
                String failsToo = "2 % (id - " + row + ")";
                String failsLater = "3 % (id - " + (row + 1) + ")";
                String guarded = "if(id = " + row + ", 0, " + failsToo + ")";
                String afterNull = "nullif(id, " + row + ") + " + failsToo;
                for (String columns : List.of(
                        String.join(", ", failsLater, guarded, afterNull, fails, failsToo),
                        String.join(", ", failsLater, "string(" + fails + ")", failsToo),
                        String.join(", ", "string(" + failsLater + ")", fails, "string(" + failsToo + ")"))) {
                    String sql = "SELECT " + columns + " FROM range(1000)";
                    Answer answer = answer(vectors, sql);
                    assertEquals(answer(fused, sql), answer, sql);
                    assertEquals(new Answer(row, answer.checksum(), "DIVIDE_BY_ZERO", sql.indexOf("div")), answer, sql);
                }
            }
            String limited = "SELECT 1 div (id - 70) FROM range(1000) LIMIT 70";
            assertTrue(usesVectors(vectors, limited));
            assertEquals(70, firstColumn(vectors, limited).size());
        }
    }

    @OnBothBackends
    void aRemainderByAnyConstantIsExact(String backend) {
        String remainders = LongStream.of(1, 2, 3, 7, 641, 1024, Integer.MAX_VALUE, (1L << 62) + 1, Long.MAX_VALUE)
                .flatMap(size -> LongStream.of(size, -size, -size - 1))
                .mapToObj("n %% %1$d, int(n >> 32) %% %1$d, tinyint(n >> 56) %% -3Y"::formatted)
                .collect(Collectors.joining(", "));
        String sql = "SELECT " + remainders + " FROM range(500) LATERAL VIEW explode(array("
                + "xxhash64(id), id - 250, 9223372036854775807 - id, -9223372036854775808 + id)) AS n";
        try (Sinter vectors = builder(backend, "ALWAYS").build();
                Sinter fused = builder(backend, "NEVER").build()) {
            assertTrue(usesVectors(vectors, sql));
            Answer expected = answer(fused, sql);
            assertEquals(2000, expected.rows(), expected.toString());
            assertEquals(expected, answer(vectors, sql));
        }
    }

    @OnBothBackends
    void answersStayTheSameWhenFusedCodeTakesOver(String backend, @TempDir Path classes) {
        String sql = "SELECT " + columns(COLUMNS.size()) + ", 1 div (id - 590000) FROM (SELECT id,"
                + " if(id % 7 = 0, NULL, id) a, nullif(int(id % 5), 4) b, nullif(id % 3, 2) = 0 p, string(id % 9) s"
                + " FROM range(600000))";
        try (Sinter vectors = builder(backend, "ALWAYS").dumpCode(classes).build();
                Sinter fused = builder(backend, "NEVER").build()) {
            Answer expected = answer(fused, sql);
            assertEquals(new Answer(590_000, expected.checksum(), "DIVIDE_BY_ZERO", sql.lastIndexOf("div")), expected);
            assertEquals(expected, answer(vectors, sql));
            assertTrue(Fixtures.files(classes).stream()
                    .anyMatch(file -> Fixtures.stem(file).startsWith("Fields")));
            assertEquals(expected, answer(vectors, sql), "a later run starts with the fused code");
        }
    }
}
