package dev.sinter.benchmarks;

import dev.sinter.benchmarks.contender.Answer;
import dev.sinter.benchmarks.contender.Contender;
import dev.sinter.benchmarks.contender.SparkContender;
import dev.sinter.benchmarks.report.MarkdownTable;
import dev.sinter.benchmarks.workload.Table;
import dev.sinter.benchmarks.workload.TemporaryFolder;
import dev.sinter.benchmarks.workload.Workload;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "connector", description = "Times queries in Spark alone, and in Spark through the connector.")
final class ConnectorComparison implements Callable<Integer> {
    private static final int MAX_ROWS_COMPARED_WHOLE = 100;

    private static final List<Division> QUERIES = List.of(
            new Division(
                    "explode-fields",
                    "SELECT e.category, e.quantity * e.price AS amount FROM input LATERAL VIEW explode(items) AS e",
                    "SELECT category, sum(amount) FROM orders GROUP BY category"),
            new Division(
                    "lambda", inSparkAlone("lambda").replace("FROM orders", "FROM input"), "SELECT * FROM orders"));

    @Option(names = "--tables", description = "A folder that keeps the tables. If it lacks orders, that is written.")
    private @Nullable Path tables;

    @Option(names = "--scale", description = "The share of the usual rows, if the table is written.")
    private double scale = 1;

    @Option(names = "--threads", description = "Spark's threads.")
    private int threads = 2;

    @Option(names = "--runs", description = "Runs of each query. The figure is the median of the later half.")
    private int runs = 20;

    /** A workload, as the statement for the option {@code sql} and the query that Spark runs above it. */
    private record Division(String name, String inSinter, String above) implements Serializable {}

    private record Outcome(double millis, Contender.Totals totals, Answer answer) implements Serializable {
        boolean agreesWith(Outcome other) {
            return totals.equals(other.totals) && answer.agreesWith(other.answer, false);
        }
    }

    private static String inSparkAlone(String name) {
        return Workload.all(1).stream()
                .filter(workload -> workload.name().equals(name))
                .findFirst()
                .orElseThrow()
                .sql();
    }

    @Override
    public Integer call() throws IOException {
        try (TemporaryFolder temporary = TemporaryFolder.create()) {
            Path folder = (tables != null ? tables : temporary.path()).toAbsolutePath();
            Comparison.writeMissingTables(List.of(Table.ORDERS), folder.toString(), scale);
            String orders = folder.resolve(Table.ORDERS.sqlName()).toString();
            List<Outcome> alone = Contender.run(Contender.SPARK, threads, new Trial(orders, false, runs));
            List<Outcome> through = Contender.run(Contender.SPARK, threads, new Trial(orders, true, runs));
            return report(alone, through) ? 0 : 1;
        }
    }

    private static boolean report(List<Outcome> alone, List<Outcome> through) {
        MarkdownTable table = new MarkdownTable("Query", "Spark alone, ms", "Through the connector, ms", "Answers");
        boolean allAgree = true;
        for (int i = 0; i < QUERIES.size(); i++) {
            boolean agrees = through.get(i).agreesWith(alone.get(i));
            allAgree &= agrees;
            table.add(
                    "`" + QUERIES.get(i).name() + "`",
                    MarkdownTable.figure(alone.get(i).millis()),
                    MarkdownTable.besideSpark(
                            through.get(i).millis(), alone.get(i).millis()),
                    agrees ? "agree" : "DIFFER");
        }
        System.out.println(table);
        return allAgree;
    }

    /** One side's turn. */
    private record Trial(String orders, boolean throughConnector, int runs) implements Contender.Job<List<Outcome>> {
        @Override
        public List<Outcome> with(Contender spark) {
            return QUERIES.stream()
                    .map(query -> measure(query, (SparkContender) spark))
                    .toList();
        }

        private Outcome measure(Division query, SparkContender spark) {
            if (throughConnector) {
                spark.registerThroughConnector("orders", Path.of(orders), query.inSinter());
            } else {
                spark.register("orders", Path.of(orders));
            }
            String sql = throughConnector ? query.above() : inSparkAlone(query.name());
            double[] millis = Stopwatch.time(runs, run -> spark.drain(sql));
            Contender.Totals totals = spark.drain(sql);
            String checked =
                    totals.rows() <= MAX_ROWS_COMPARED_WHOLE ? sql : "SELECT bit_xor(xxhash64(*)) FROM (" + sql + ")";
            return new Outcome(Stopwatch.medianOfLast((runs + 1) / 2, millis), totals, spark.answer(checked));
        }
    }
}
