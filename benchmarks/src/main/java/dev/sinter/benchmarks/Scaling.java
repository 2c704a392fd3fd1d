package dev.sinter.benchmarks;

import static dev.sinter.benchmarks.report.MarkdownTable.count;
import static dev.sinter.benchmarks.report.MarkdownTable.figure;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.benchmarks.contender.Jvm;
import dev.sinter.benchmarks.report.MarkdownTable;
import dev.sinter.benchmarks.workload.Table;
import dev.sinter.benchmarks.workload.TemporaryFolder;
import dev.sinter.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "scaling",
        description =
                "Measures time, and the heap of a streaming query, at one and ten times the rows; and the cost of spilling.")
final class Scaling implements Callable<Integer> {
    private static final int FACTOR = 10;
    private static final int TIMED_RUNS = 3;
    private static final int HEAP_SAMPLES = 8;
    private static final int BUDGET_BYTES_PER_ROW = 3;
    /** An order has five items on average, and so many orders give about as many rows as the other queries have. */
    private static final int ROWS_PER_ORDER = 5;

    /** Each is over {@code t}, whose keys are in no order. Groups, matches and partitions grow in number with it. */
    private static final List<Workload> OPERATORS = List.of(
            new Workload("Aggregate", "SELECT shared, count(*), sum(id) FROM t GROUP BY shared"),
            new Workload("Join", "SELECT a.id, b.id FROM t a JOIN t b ON a.own = b.own"),
            new Workload("Sort", "SELECT id, own FROM t ORDER BY own"),
            new Workload(
                    "Window", "SELECT sum(id) OVER (PARTITION BY id DIV 1000 ORDER BY own ROWS 100 PRECEDING) FROM t"));

    @Option(names = "--rows", description = "The smaller number of rows.")
    private long rows = 1_000_000;

    @Option(names = "--threads", description = "Threads of a query.")
    private int threads = 2;

    @Override
    public Integer call() throws IOException {
        MarkdownTable table =
                new MarkdownTable("Query", count(rows) + " rows", count(rows * FACTOR) + " rows", "Ratio");
        try (Sinter sinter = Sinter.builder().threads(threads).build();
                TemporaryFolder folder = TemporaryFolder.create()) {
            for (Workload operator : OPERATORS) {
                add(
                        table,
                        operator.name() + ", ms",
                        millis(sinter, operator, rows, FACTOR),
                        millis(sinter, operator, rows * FACTOR, TIMED_RUNS));
            }
            Path file = folder.path().resolve("orders.orc");
            sinter.sql(Table.ORDERS.withRows(rows / ROWS_PER_ORDER / threads)).writeOrc(file);
            add(
                    table,
                    "Streaming explode, live heap in MB",
                    liveHeapInNewJvm(file.toString(), threads, threads),
                    liveHeapInNewJvm(file.toString(), threads, threads * FACTOR));
        }
        System.out.println(table);
        System.out.println();
        System.out.println(spilling());
        return 0;
    }

    /** Runs each query over the larger input with room for all its state, and then for a small part of it. */
    private MarkdownTable spilling() {
        MarkdownTable table = new MarkdownTable("Query", "In memory, ms", "Spilling, ms", "Ratio", "Spilled, MB");
        long large = rows * FACTOR;
        try (Sinter roomy = Sinter.builder().threads(threads).spillLimit(0).build();
                Sinter small = Sinter.builder()
                        .threads(threads)
                        .memoryBudget(large * BUDGET_BYTES_PER_ROW)
                        .build()) {
            for (Workload operator : OPERATORS) {
                double inMemory = millis(roomy, operator, large, TIMED_RUNS);
                long spilled = queryOf(small, operator, large)
                        .forEachReusedRow(row -> {})
                        .bytesSpilled();
                double spilling = millis(small, operator, large, TIMED_RUNS);
                table.add(
                        operator.name(),
                        figure(inMemory),
                        figure(spilling),
                        figure(spilling / inMemory),
                        count(spilled >> 20));
            }
        }
        return table;
    }

    private static void add(MarkdownTable table, String name, double small, double large) {
        table.add(name, figure(small), figure(large), figure(large / small));
    }

    private static Query queryOf(Sinter sinter, Workload operator, long rows) {
        return sinter.sql("WITH t AS (SELECT id, xxhash64(id) AS own, xxhash64(id DIV 4) AS shared FROM range(" + rows
                + ")) " + operator.sql());
    }

    private static double millis(Sinter sinter, Workload operator, long rows, int runs) {
        Query query = queryOf(sinter, operator, rows);
        return Stopwatch.steady(Stopwatch.time(runs, run -> query.forEachReusedRow(row -> {})));
    }

    /** The default collector leaves dead objects in well-filled regions, and counts them as used. */
    private static double liveHeapInNewJvm(String file, int threads, int copies) {
        return Jvm.forSinter("-Xmx128m", "-XX:+UseSerialGC", "-XX:MarkSweepAlwaysCompactCount=1")
                .call(() -> {
                    try (Sinter sinter = Sinter.builder().threads(threads).build()) {
                        return liveHeap(sinter, Path.of(file), copies);
                    }
                });
    }

    /** Streams the items of some copies of a file, and returns the most that is live at a few stops on the way. */
    private static double liveHeap(Sinter sinter, Path file, int copies) throws IOException {
        Path orders = Files.createDirectory(file.resolveSibling(copies + "-copies"));
        for (int copy = 0; copy < copies; copy++) {
            Files.copy(file, orders.resolve(copy + ".orc"));
        }
        sinter.register("orders", orders);
        long items = sinter.sql("SELECT sum(size(items)) FROM orders")
                .execute()
                .toList()
                .get(0)
                .getLong(0);
        long rowsBetweenStops = Math.max(1, items / HEAP_SAMPLES);
        double most = 0;
        try (Result result = sinter.sql("SELECT id, explode(items) FROM orders").execute()) {
            Iterator<Row> remaining = result.iterator();
            for (long read = 0; remaining.hasNext(); read++) {
                remaining.next();
                if (read % rowsBetweenStops == 0) {
                    most = Math.max(most, Memory.liveHeapMegabytes());
                }
            }
        }
        return most;
    }
}
