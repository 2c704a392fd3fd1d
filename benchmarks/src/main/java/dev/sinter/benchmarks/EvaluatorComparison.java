package dev.sinter.benchmarks;

import static dev.sinter.benchmarks.report.MarkdownTable.besideSpark;
import static dev.sinter.benchmarks.report.MarkdownTable.figure;

import dev.sinter.Query;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.benchmarks.contender.Contender;
import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.contender.RowContender;
import dev.sinter.benchmarks.contender.RowContender.Projection;
import dev.sinter.benchmarks.report.MarkdownTable;
import dev.sinter.benchmarks.workload.Table;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "evaluator", description = "Times an Evaluator on each backend beside Spark's UnsafeProjection.")
final class EvaluatorComparison implements Callable<Integer> {
    /** Another constant makes a statement that no cache has seen. */
    private static final String STATEMENT = """
            SELECT id + %s, upper(address.city), size(items), attributes['channel'] = 'c1',
                   CASE WHEN address.zip < 5000 THEN 'low' ELSE 'high' END, transform(items, e -> e.price * e.quantity),
                   aggregate(filter(items, e -> e.quantity > 2), 0D, (a, e) -> a + e.price) FROM input
            """;

    @Option(names = "--rows", description = "Different input rows.")
    private int rows = 1_000;

    @Option(names = "--passes", description = "Passes over the rows. The last quarter counts.")
    private int passes = 10_000;

    @Option(names = "--statements", description = "New statements. The last quarter counts.")
    private int statements = 5_000;

    private record Outcome(double nanosPerRow, double bytesPerRow, double firstRowMillis, List<byte[]> results)
            implements Serializable {}

    @Override
    public Integer call() {
        Turn turn = turn();
        Outcome spark = Engine.SPARK.run(1, turn);
        MarkdownTable table =
                new MarkdownTable("Engine", "ns a row", "Bytes allocated a row", "ms to the first row", "Jars, MB");
        table.add(
                Engine.SPARK.toString(),
                figure(spark.nanosPerRow()),
                figure(spark.bytesPerRow()),
                figure(spark.firstRowMillis()),
                figure(Jars.megabytesOfSpark()));
        boolean same = true;
        for (Engine backend : Engine.BACKENDS) {
            Outcome own = backend.run(1, turn);
            table.add(
                    backend.toString(),
                    besideSpark(own.nanosPerRow(), spark.nanosPerRow()),
                    figure(own.bytesPerRow()),
                    besideSpark(own.firstRowMillis(), spark.firstRowMillis()),
                    figure(Jars.megabytesOfEvaluator(backend)));
            same &= Arrays.deepEquals(own.results().toArray(), spark.results().toArray());
        }
        System.out.println(table);
        System.err.println(same ? "Every result has Spark's bytes." : "A result's bytes differ from Spark's.");
        return same ? 0 : 1;
    }

    private Turn turn() {
        try (Sinter sinter = Sinter.create()) {
            Query orders = sinter.sql(Table.ORDERS.withRows(rows));
            List<byte[]> input =
                    orders.execute().toList().stream().map(Row::toBytes).toList();
            return new Turn(orders.schema().toString(), input, passes, statements);
        }
    }

    private record Turn(String ddl, List<byte[]> input, int passes, int statements) implements Engine.Job<Outcome> {
        @Override
        public Outcome with(Contender engine) {
            RowContender contender = (RowContender) engine;
            contender.declareInput(ddl);
            Projection projection = contender.project(STATEMENT.formatted(1));
            byte[][] rows = input.toArray(byte[][]::new);
            long[] sizes = new long[passes];
            double[] passMillis = Stopwatch.time(passes, pass -> sizes[pass] = evaluateAll(projection, rows));
            long allocated = Memory.bytesAllocatedBy(() -> evaluateAll(projection, rows));
            List<byte[]> results = input.stream().map(projection::bytesOf).toList();
            if (sizes[passes - 1]
                    != results.stream().mapToLong(result -> result.length).sum()) {
                throw new IllegalStateException("The rows that were timed are not those that are compared.");
            }
            double[] firstRowMillis = Stopwatch.time(
                    statements,
                    n -> contender.project(STATEMENT.formatted(n + 2)).evaluate(rows[0]));
            return new Outcome(
                    steady(passMillis) * 1e6 / rows.length,
                    (double) allocated / rows.length,
                    steady(firstRowMillis),
                    results);
        }

        private static long evaluateAll(Projection projection, byte[][] rows) {
            long size = 0;
            for (byte[] row : rows) {
                size += projection.evaluate(row);
            }
            return size;
        }

        private static double steady(double[] times) {
            return Stopwatch.medianOfLast(Math.max(1, times.length / 4), times);
        }
    }
}
