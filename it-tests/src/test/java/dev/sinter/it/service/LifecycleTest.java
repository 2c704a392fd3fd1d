package dev.sinter.it.service;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.UserFunction;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;

/** Runs stream, stop when told, and leave nothing behind. The timeout only turns a hang into a failure. */
@Timeout(120)
class LifecycleTest {
    private static final String ENDLESS = "SELECT seen(id) FROM range(1000000000000000)";
    private static final String ENDLESS_SUM = "SELECT max(seen(id)) FROM range(1000000000000000)";

    private final Set<Thread> workers = ConcurrentHashMap.newKeySet();
    private final AtomicLong rows = new AtomicLong();
    private final CountDownLatch started = new CountDownLatch(1);

    private Sinter.Builder watched(String backend) {
        LongUnaryOperator seen = id -> {
            workers.add(Thread.currentThread());
            rows.incrementAndGet();
            started.countDown();
            return id;
        };
        return Sinter.builder()
                .backend(backend)
                .threads(3)
                .function(UserFunction.ofLambda("seen", List.of(DataType.BIGINT), DataType.BIGINT, seen));
    }

    private Thread onceStarted(Runnable action) {
        Thread thread = new Thread(() -> {
            try {
                started.await();
                action.run();
            } catch (InterruptedException interrupt) {
                Thread.currentThread().interrupt();
            }
        });
        thread.start();
        return thread;
    }

    @OnBothBackends
    void rowsKeepTheirOrderAndAnErrorItsPlace(String backend) {
        try (Sinter sinter = watched(backend).build()) {
            assertEquals(
                    LongStream.range(0, 1000).map(n -> n * 1000).boxed().toList(),
                    firstColumn(sinter, "SELECT id FROM range(1000000) WHERE id % 1000 = 0"));
            String failing = "SELECT 1 DIV (600000 - id) FROM range(1000000) WHERE id % 100000 = 0";
            assertEquals(6, firstColumn(sinter, failing + " LIMIT 6").size());
            List<Row> before = new ArrayList<>();
            assertRefused(
                    "DIVIDE_BY_ZERO",
                    "column 10",
                    () -> sinter.sql(failing).execute().forEach(before::add));
            assertEquals(6, before.size());
        }
    }

    @OnBothBackends
    void aSlowReaderHoldsTheWorkBackButNoThread(String backend) throws InterruptedException {
        try (Sinter sinter = watched(backend).build()) {
            Result result = sinter.sql(ENDLESS).execute();
            Iterator<Row> iterator = result.iterator();
            assertEquals(0, iterator.next().getLong(0));
            workers.remove(Thread.currentThread());
            while (workers.stream().anyMatch(LifecycleTest::isInARun)) {
                Thread.sleep(5);
            }
            assertTrue(rows.get() < 2_000_000, rows + " rows");
            assertEquals(List.of(0L, 1L), firstColumn(sinter, ENDLESS + " LIMIT 2"));
            result.close();
            assertRefused("QUERY_CANCELLED", "closed", () -> iterator.forEachRemaining(row -> {}));
        }
        workers.remove(Thread.currentThread());
        assertFalse(workers.stream().anyMatch(Thread::isAlive));
    }

    @OnBothBackends
    void aResultThatIsDroppedUnclosedGivesItsMemoryBack(String backend) throws InterruptedException {
        String sorted = "SELECT id FROM range(100000) ORDER BY -id";
        try (Sinter sinter = watched(backend).memoryBudget(20 << 20).build()) {
            Iterator<Row> held =
                    sinter.sql("SELECT id FROM range(9000000)").execute().iterator();
            assertEquals(0, held.next().getLong(0));
            assertEquals(0, sinter.sql(sorted).forEachReusedRow(row -> {}).bytesSpilled());
            for (int i = 0; i < 3; i++) {
                assertEquals(
                        99_999, sinter.sql(sorted).execute().iterator().next().getLong(0));
            }
            while (sinter.sql(sorted).forEachReusedRow(row -> {}).bytesSpilled() > 0) {
                System.gc();
                Thread.sleep(200);
            }
            for (int id = 1; id < 100_000; id++) {
                assertEquals(id, held.next().getLong(0));
            }
        }
    }

    @OnBothBackends
    void endlessRunsShareThePoolAndStarveNoOther(String backend) throws InterruptedException {
        Map<Long, Set<String>> threads = Map.of(
                1L,
                ConcurrentHashMap.newKeySet(),
                2L,
                ConcurrentHashMap.newKeySet(),
                3L,
                ConcurrentHashMap.newKeySet());
        LongUnaryOperator note = run -> {
            threads.get(run)
                    .add(Thread.currentThread().getName() + " "
                            + Thread.currentThread().getId());
            return run;
        };
        List<Thread> callers = new ArrayList<>();
        try (Sinter sinter = watched(backend)
                .threads(2)
                .function(UserFunction.ofLambda("note", List.of(DataType.BIGINT), DataType.BIGINT, note))
                .build()) {
            for (long run : threads.keySet()) {
                String sql = "SELECT max(note(" + run + " + id DIV 1000000000000000)) FROM range(1000000000000000)";
                callers.add(new Thread(() -> assertThrows(SinterException.class, () -> firstColumn(sinter, sql))));
            }
            callers.forEach(Thread::start);
            while (!threads.values().stream()
                    .allMatch(names -> names.stream().anyMatch(name -> name.startsWith("sinter")))) {
                Thread.sleep(5);
            }
            assertEquals(List.of(45L), firstColumn(sinter, "SELECT sum(id) FROM range(10)"));
            assertEquals(
                    2,
                    threads.values().stream()
                            .flatMap(Set::stream)
                            .filter(name -> name.startsWith("sinter"))
                            .distinct()
                            .count());
        }
        for (Thread caller : callers) {
            caller.join();
        }
    }

    @OnBothBackends
    void aLoopThatPausesComputesNoRowTwice(String backend) {
        String sql = "SELECT seen(a + b), repeat('x', 500) FROM range(20)"
                + " LATERAL VIEW explode(filter(sequence(id, 49), n -> n % 2 = 0)) AS a LATERAL VIEW OUTER explode(sequence(0, a)) AS b";
        List<Long> expected = LongStream.range(0, 20)
                .flatMap(id -> LongStream.range(id, 50).filter(a -> a % 2 == 0))
                .flatMap(a -> LongStream.rangeClosed(a, 2 * a))
                .boxed()
                .toList();
        try (Sinter sinter = watched(backend).build()) {
            assertEquals(expected, firstColumn(sinter, sql));
            assertEquals(expected.size(), rows.get());
        }
    }

    private static boolean isInARun(Thread thread) {
        return Stream.of(thread.getStackTrace())
                .anyMatch(frame -> frame.getClassName().startsWith("dev.sinter."));
    }

    @OnBothBackends
    void anotherThreadCanCloseAResultThatIsBeingComputed(String backend) throws InterruptedException {
        try (Sinter sinter = watched(backend).build()) {
            Result result = sinter.sql(ENDLESS_SUM).execute();
            Thread closer = onceStarted(result::close);
            assertRefused("QUERY_CANCELLED", "closed", result::toList);
            closer.join();
        }
    }

    @OnBothBackends
    void anInterruptStopsARunAndStaysSet(String backend) throws InterruptedException {
        try (Sinter sinter = watched(backend).build()) {
            Thread interrupter = onceStarted(Thread.currentThread()::interrupt);
            assertRefused("QUERY_CANCELLED", "interrupted", () -> firstColumn(sinter, ENDLESS_SUM));
            assertTrue(Thread.interrupted());
            interrupter.join();
            assertEquals(List.of(1), firstColumn(sinter, "SELECT 1"));
        }
    }

    @OnBothBackends
    void aTimeoutStopsARun(String backend) {
        try (Sinter sinter = watched(backend).timeout(Duration.ofMillis(50)).build()) {
            assertRefused("QUERY_CANCELLED", "timeout of 50 ms", () -> firstColumn(sinter, ENDLESS_SUM));
            assertRefused(
                    "QUERY_CANCELLED", "timeout", () -> sinter.sql(ENDLESS).forEachReusedRow(row -> {}));
            assertRefused(
                    "QUERY_CANCELLED",
                    "timeout",
                    () -> firstColumn(
                            sinter,
                            "SELECT max(a + b) FROM range(4000) LATERAL VIEW explode(sequence(id, 3000000)) AS a LATERAL VIEW explode(sequence(a, 3000000)) AS b"));
        }
    }

    @OnBothBackends
    void closingASinterStopsItsRuns(String backend) throws InterruptedException {
        Sinter sinter = watched(backend).build();
        Thread closer = onceStarted(sinter::close);
        assertRefused("QUERY_CANCELLED", "Sinter was closed", () -> firstColumn(sinter, ENDLESS_SUM));
        closer.join();
        assertRefused("SINTER_CLOSED", "", () -> sinter.sql("SELECT 1"));
    }

    @OnBothBackends
    void aQueryOverItsBudgetFailsAndTheNextWorks(String backend) {
        try (Sinter sinter =
                watched(backend).memoryBudget(1 << 20).spillLimit(0).build()) {
            assertRefused(
                    "MEMORY_BUDGET_EXCEEDED",
                    "GROUP BY",
                    () -> firstColumn(sinter, "SELECT id FROM range(1000000) GROUP BY id"));
            assertEquals(
                    10,
                    firstColumn(sinter, "SELECT id % 10 FROM range(1000000) GROUP BY 1")
                            .size());
        }
    }

    @OnBothBackends
    void theCacheWeighsConstants(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            for (int n = 0; n < 40; n++) {
                sinter.expression(StructType.parse("s STRING"), "s < repeat('a', " + (1_000_000 + n) + ")");
            }
            assertTrue(sinter.cacheStatistics().evictions() > 0);
        }
    }

    @OnBothBackends
    void theCacheIsKeyedOnSettingsAndLetsClassesUnload(String backend) throws InterruptedException {
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        Supplier<Boolean> noteCaller =
                () -> loaders.add(new WeakReference<>(StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                        .walk(frames -> frames.map(StackWalker.StackFrame::getDeclaringClass)
                                .filter(type -> type.getName().startsWith("dev.sinter.generated"))
                                .findFirst()
                                .orElseThrow()
                                .getClassLoader())));
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .function(UserFunction.ofLambda("note", List.of(), DataType.BOOLEAN, noteCaller))
                .build()) {
            String sql = "SELECT note(), 1 DIV id FROM range(1)";
            assertRefused("DIVIDE_BY_ZERO", "", () -> firstColumn(sinter, sql));
            for (int run = 0; run < 2; run++) {
                assertEquals(List.of(true), firstColumn(sinter.with("spark.sql.ansi.enabled", "false"), sql));
            }
            assertEquals(1, sinter.cacheStatistics().hits());
            for (int n = 0; sinter.cacheStatistics().evictions() < 2; n++) {
                sinter.expression(StructType.of(), "" + n);
            }
            for (int attempt = 0; attempt < 50 && loaders.get(0).get() != null; attempt++) {
                System.gc();
                Thread.sleep(10);
            }
            assertNull(loaders.get(0).get());
        }
    }
}
