package dev.sinter.it.codegen;

import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.it.OnBothBackends;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Statements that would break the JVM's limits, or grow out of proportion, if they were compiled naively. */
class LargeStatementsTest {
    private static final Pattern METHOD_BYTES = Pattern.compile(": (\\d+) bytes");
    private static final String ONE_ROW = " FROM range(3, 4)";

    private static String listed(String pattern, int count, String separator) {
        return IntStream.range(0, count)
                .mapToObj(n -> pattern.replace("#", "" + n).replace("@", "" + (n + 1)))
                .collect(Collectors.joining(separator));
    }

    private static int[] methodBytes(Sinter sinter, String sql) {
        String explained =
                (String) firstColumn(sinter, "EXPLAIN CODEGEN " + sql).get(0);
        return METHOD_BYTES
                .matcher(explained)
                .results()
                .mapToInt(match -> Integer.parseInt(match.group(1)))
                .toArray();
    }

    @OnBothBackends
    void longChainsAreSplitAndStillRight(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            String sum = "SELECT " + listed("id % @", 1500, " + ") + ONE_ROW;
            assertEquals(List.of(1 + 3L * 1497), firstColumn(sinter, sum));
            int[] sizes = methodBytes(sinter, sum);
            assertTrue(sizes.length > 5 && Arrays.stream(sizes).allMatch(size -> size < 8000), Arrays.toString(sizes));
            assertEquals(
                    List.of(3L),
                    firstColumn(sinter, "SELECT id" + ONE_ROW + " WHERE " + listed("id * @ = 4500", 1500, " OR ")));
            assertEquals(
                    List.of("3".repeat(1500)),
                    firstColumn(sinter, "SELECT " + listed("string(id)", 1500, " || ") + ONE_ROW));
        }
    }

    @OnBothBackends
    void constantsAreDataAndCostNoCode(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Map<String, Object> answers = Map.of(
                    "id IN (" + listed("#", 3000, ", ") + ")",
                    true,
                    "CASE id " + listed("WHEN # THEN 'n@'", 3000, " ") + " END",
                    "n4",
                    "array(" + listed("id + #", 3000, ", ") + ")",
                    IntStream.range(3, 3003).asLongStream().boxed().toList(),
                    "length('" + "é".repeat(100_000) + "' || id)",
                    100_001);
            answers.forEach((expression, answer) -> {
                assertEquals(List.of(answer), firstColumn(sinter, "SELECT " + expression + ONE_ROW));
                assertTrue(Arrays.stream(methodBytes(sinter, "SELECT " + expression + ONE_ROW))
                                .sum()
                        < 1000);
            });
        }
    }

    @OnBothBackends
    void aListOfTuplesOrArraysIsOneLookup(String backend) {
        Map<IntFunction<String>, Object> answers = Map.of(
                n -> "(id, string(id), -0D) IN (" + listed("(#L, '#', 0D)", n, ", ") + ")", true,
                n -> "(id, 'x') IN (" + listed("(#L, 'y')", n, ", ") + ")", false,
                n -> "(array(id) IN (NULL, " + listed("array(-#L)", n, ", ") + ")) IS NULL", true,
                n -> "(id, int(NULL)) IN (" + listed("(#L, int(NULL))", n, ", ") + ")", true,
                n -> "CASE array(id % 2) " + listed("WHEN array(#L % 2) THEN 'n@'", n, " ") + " END", "n2");
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            answers.forEach((expression, answer) -> {
                IntFunction<String> sql = entries -> "SELECT " + expression.apply(entries) + ONE_ROW;
                assertEquals(List.of(answer), firstColumn(sinter, sql.apply(120)), sql.apply(1));
                assertArrayEquals(
                        methodBytes(sinter, sql.apply(12)), methodBytes(sinter, sql.apply(120)), sql.apply(1));
            });
        }
    }

    @OnBothBackends
    void aStringOfManyDigitsIsCastToADecimal(String backend) {
        String digits = "repeat('9', int(id) * 100000)";
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            assertEquals(
                    List.of(Arrays.asList(new BigDecimal("2.00"), new BigDecimal("100.00"), null)),
                    firstColumn(
                            sinter,
                            "SELECT transform(array('1.' || d, d || 'e-299998', d), s -> try_cast(s AS DECIMAL(9, 2))) FROM (SELECT "
                                    + digits + " AS d" + ONE_ROW + ")"));
        }
    }

    @OnBothBackends
    void aColumnThatIsUsedTwiceAtEveryLevelDoesNotMultiply(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            long expected = BigInteger.valueOf(3)
                    .shiftLeft(200)
                    .mod(BigInteger.valueOf(1001))
                    .longValue();
            String stacked = "SELECT (a + a) % 1001 AS a FROM (".repeat(200) + "SELECT id AS a" + ONE_ROW
                    + ") WHERE a >= 0".repeat(200);
            assertEquals(List.of(expected), firstColumn(sinter, stacked));
            String lateral =
                    "SELECT c200 FROM (SELECT id AS c0, " + listed("(c# + c#) % 1001 AS c@", 200, ", ") + ONE_ROW + ")";
            assertEquals(List.of(expected), firstColumn(sinter, lateral));
        }
    }

    @OnBothBackends
    void deepNestingWorksFromASmallStack(String backend) throws InterruptedException {
        String sql = "SELECT " + listed("if(id * 800 = #, #, ", 2500, "") + "-1" + ")".repeat(2500) + ONE_ROW;
        List<Object> answers = new ArrayList<>();
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Thread caller = new Thread(null, () -> answers.addAll(firstColumn(sinter, sql)), "small", 256 * 1024);
            caller.start();
            caller.join();
        }
        assertEquals(List.of(2400), answers);
    }
}
