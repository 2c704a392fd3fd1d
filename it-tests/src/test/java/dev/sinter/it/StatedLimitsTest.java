package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the product to the figures in docs/limits.md, from both sides. */
class StatedLimitsTest {
    private static long number(Sinter sinter, String sql) {
        return sinter.sql(sql).execute().toList().get(0).getLong(0);
    }

    private static void assertRefused(String condition, Sinter sinter, String sql) {
        assertEquals(
                condition,
                assertThrows(SinterException.class, () -> number(sinter, sql)).condition());
    }

    @OnBothBackends
    void nesting(String backend) {
        IntFunction<String> nested =
                levels -> "SELECT " + "abs(".repeat(levels) + "id - 7" + ")".repeat(levels) + " AS a FROM range(1)";
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            assertEquals(7, number(sinter, nested.apply(4_000)));
            assertRefused("NESTING_TOO_DEEP", sinter, nested.apply(4_001));
        }
    }

    @Test
    void columnsOfASelect() {
        String doubled = "SELECT *, * FROM (".repeat(40) + "SELECT 1" + ")".repeat(40);
        String thousand = "(SELECT " + "*, ".repeat(999) + "* FROM range(1))";
        try (Sinter sinter = Sinter.create()) {
            assertRefused("STATEMENT_TOO_LARGE", sinter, doubled);
            assertEquals(
                    200_000,
                    sinter.validate("SELECT " + "*, ".repeat(199) + "* FROM " + thousand)
                            .size());
            assertRefused("STATEMENT_TOO_LARGE", sinter, "SELECT " + "*, ".repeat(200) + "1 FROM " + thousand);
        }
    }

    @OnBothBackends
    void collectionSize(String backend) {
        IntFunction<String> sizeOf = elements -> "SELECT size(sequence(1, id + " + elements + ")) FROM range(1)";
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            assertEquals(33_554_432, number(sinter, sizeOf.apply(33_554_432)));
            assertRefused("COLLECTION_SIZE_LIMIT_EXCEEDED", sinter, sizeOf.apply(33_554_433));
        }
    }

    /** The engine's {@code LimitsTest} has the other side, which here would take 256 MB. */
    @OnBothBackends
    void valueSize(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            assertRefused(
                    "VALUE_SIZE_LIMIT_EXCEEDED",
                    sinter,
                    "SELECT length(repeat('x', int(id) + 268435457)) FROM range(1)");
        }
    }

    @OnBothBackends
    void memoryBudget(String backend) {
        IntFunction<String> grouping =
                keys -> "SELECT count(*) FROM (SELECT id, count(*) FROM range(" + keys + ") GROUP BY id)";
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .threads(1)
                .memoryBudget(1 << 20)
                .spillLimit(0)
                .build()) {
            assertRefused("MEMORY_BUDGET_EXCEEDED", sinter, grouping.apply(140_000));
            assertEquals(1_000, number(sinter, grouping.apply(1_000)));
        }
    }

    @Test
    void statementsInTheCache() {
        try (Sinter sinter = Sinter.create()) {
            IntStream.range(0, 512).forEach(n -> sinter.sql("SELECT " + n));
            assertEquals(0, sinter.cacheStatistics().evictions());
            sinter.sql("SELECT 512");
            assertEquals(1, sinter.cacheStatistics().evictions());
            assertEquals(512, sinter.cacheStatistics().size());
        }
    }

    @Test
    void weightOfTheCache() {
        int roomForCode = 20_000;
        try (Sinter sinter = Sinter.create()) {
            sinter.sql("SELECT 1 --" + "-".repeat((32 << 20) - roomForCode));
            sinter.sql("SELECT 2");
            assertEquals(0, sinter.cacheStatistics().evictions());
            sinter.sql("SELECT 3 --" + "-".repeat(roomForCode));
            assertEquals(1, sinter.cacheStatistics().evictions());
        }
    }
}
