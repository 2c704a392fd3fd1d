package dev.sinter.it.service;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Evaluator;
import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.UserFunction;
import dev.sinter.it.OnBothBackends;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableRegistry;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;

/** Work that would take hours, or for ever, ends when it is told to. The timeout only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CancellationTest {
    private static final String BACKTRACKING = "repeat('a', 200) RLIKE '(.*a){40}b'";

    /** Each uses {@code text}, of millions of a's, and {@code near}, which is almost found at each place in it. */
    private static final List<String> ENDLESS_VALUES = List.of(
            "text RLIKE '(.*a){40}b'",
            "split(text, '(.*a){40}b')",
            "parse_url('http://h/?' || text, 'QUERY', '(.*a){40}b')",
            "regexp_replace(text, '()', repeat('$1', 1000000))",
            "text LIKE '%' || repeat('a_', 100000) || 'b%'",
            "contains(text, near)",
            "instr(text, near, -1)",
            "replace(text, near, '')",
            "split(text, near)",
            "split_part(text, near, 2)",
            "substring_index(text, left(near, 1000000), 100000000)",
            "levenshtein(text, near)",
            "btrim(text, repeat('b', 1000000) || 'a')",
            "translate(replace(text, 'a', 'é'), repeat('ü', 1000000), '')",
            "exists(many, x -> exists(many, y -> x + y < 0))",
            "aggregate(many, 0L, (sum, x) -> sum + crc32(substr(text, x + 1)))",
            "array_sort(sequence(id, 100000), (x, y) -> int(sign(aggregate(many, x - y, (sum, z) -> sum + z))))",
            "exists(many, x -> size(array_distinct(sequence(x, 1000000 + x))) = 0)");

    @OnBothBackends
    void aTimeoutStopsTheWorkOnOneValue(String backend) {
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .timeout(Duration.ofMillis(100))
                .build()) {
            for (String value : ENDLESS_VALUES) {
                String sql = "SELECT " + value + " FROM (SELECT id, repeat('a', 6000000 + id) AS text,"
                        + " repeat('a', 2000000 + id) || 'ba' AS near, sequence(id, 1000000) AS many FROM range(1))";
                assertRefused("QUERY_CANCELLED", "timeout of 100 ms", () -> firstColumn(sinter, sql));
            }
        }
    }

    /** A table that finds its schema only once it is interrupted. */
    private static final class EndlessInference implements Table {
        @Override
        public StructType schema() {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            return StructType.of();
        }

        @Override
        public long estimatedRows() {
            return 0;
        }

        @Override
        public List<Split> splits(ScanRequest request, LongConsumer bytesRead) {
            return List.of();
        }
    }

    @OnBothBackends
    void aTimeoutStopsTheInferenceOfASchema(String backend) {
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .timeout(Duration.ofMillis(100))
                .build()) {
            TableRegistry.of(sinter).register("endless", new EndlessInference());
            assertRefused("QUERY_CANCELLED", "timeout", () -> sinter.sql("SELECT * FROM endless"));
            assertFalse(Thread.interrupted());
        }
    }

    @OnBothBackends
    void aUserFunctionIsNotCalledAgainOnceItsRunIsStopped(String backend) {
        for (String from : List.of(
                "range(100000)",
                "(SELECT explode(sequence(id, 100000)) AS id FROM range(1))",
                "(SELECT a.id + b.id AS id FROM range(1000) a JOIN range(1000) b ON a.id % 2 = b.id % 2)")) {
            AtomicInteger calls = new AtomicInteger();
            LongUnaryOperator stop = id -> {
                calls.incrementAndGet();
                Thread.currentThread().interrupt();
                return id;
            };
            try (Sinter sinter = Sinter.builder()
                    .backend(backend)
                    .threads(1)
                    .function(UserFunction.ofLambda("stop", List.of(DataType.BIGINT), DataType.BIGINT, stop))
                    .build()) {
                Query query = sinter.sql("SELECT max(stop(id)) FROM " + from);
                assertRefused("QUERY_CANCELLED", "interrupted", () -> query.forEachReusedRow(row -> {}));
            } finally {
                Thread.interrupted();
            }
            assertEquals(1, calls.get(), from);
        }
    }

    @OnBothBackends
    void aTimeoutStopsCompiling(String backend) {
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .timeout(Duration.ofMillis(100))
                .build()) {
            assertRefused("QUERY_CANCELLED", "timeout of 100 ms", () -> sinter.sql("SELECT " + BACKTRACKING));
        }
    }

    @OnBothBackends
    void closingASinterStopsCompiling(String backend) {
        Sinter sinter = Sinter.builder().backend(backend).build();
        Thread compiler = Thread.currentThread();
        CompletableFuture<Void> closed = CompletableFuture.runAsync(() -> {
            awaitMatching(compiler);
            sinter.close();
        });
        assertRefused(
                "QUERY_CANCELLED",
                "Sinter was closed",
                () -> sinter.validate("SELECT 1 LIMIT if(" + BACKTRACKING + ", 1, 2)"));
        closed.join();
    }

    @OnBothBackends
    void anInterruptStopsAnEvaluatorAndLeavesItUsable(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Evaluator evaluator = sinter.predicate(StructType.parse("s STRING"), "s RLIKE '^b|(.*a){40}b'")
                    .newEvaluator();
            Thread caller = Thread.currentThread();
            CompletableFuture<Void> interrupted = CompletableFuture.runAsync(() -> {
                awaitMatching(caller);
                caller.interrupt();
            });
            assertRefused("QUERY_CANCELLED", "interrupted", () -> evaluator.test(List.of("a".repeat(200))));
            assertTrue(Thread.interrupted());
            interrupted.join();
            assertTrue(evaluator.test(List.of("b")));
        }
    }

    private static void awaitMatching(Thread thread) {
        while (thread.isAlive()
                && Stream.of(thread.getStackTrace())
                                .filter(frame -> frame.getClassName().startsWith("java.util.regex"))
                                .count()
                        < 40) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
    }

    @OnBothBackends
    void wildcardsDoNotBacktrack(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            sinter.register("a".repeat(100), StructType.parse("id INT"), List.of());
            assertEquals(List.of(), firstColumn(sinter, "SHOW FUNCTIONS LIKE '" + "*".repeat(100) + "#'"));
            assertEquals(List.of(), firstColumn(sinter, "SHOW TABLES LIKE '" + "*a".repeat(50) + "b'"));
            assertEquals(List.of("abs", "acos"), firstColumn(sinter, "SHOW FUNCTIONS LIKE 'A*BS|ac*o*s|abs*s'"));
        }
    }
}
