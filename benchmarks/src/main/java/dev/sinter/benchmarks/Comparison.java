package dev.sinter.benchmarks;

import dev.sinter.benchmarks.contender.Answer;
import dev.sinter.benchmarks.contender.Contender;
import dev.sinter.benchmarks.contender.Contender.Totals;
import dev.sinter.benchmarks.contender.Jvm;
import dev.sinter.benchmarks.contender.SparkContender;
import dev.sinter.benchmarks.report.Figures;
import dev.sinter.benchmarks.report.Figures.Timing;
import dev.sinter.benchmarks.workload.Table;
import dev.sinter.benchmarks.workload.TemporaryFolder;
import dev.sinter.benchmarks.workload.Workload;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Times Spark and both backends on the same queries, files and threads.")
final class Comparison implements Callable<Integer> {
    private static final int WARM_UP_QUERIES = 20;
    private static final int STEADY_RUNS = 3;
    private static final int MAX_ROWS_COMPARED_WHOLE = 100;

    @Parameters(paramLabel = "QUERY", description = "Beginnings of the names of queries. With none, all run.")
    private List<String> prefixes = new ArrayList<>();

    @Option(names = "--tables", description = "A folder that keeps the tables. Those that it lacks are written.")
    private @Nullable Path tables;

    @Option(names = "--scale", description = "The share of the usual rows, in tables that are written and in range().")
    private double scale = 1;

    @Option(names = "--threads", description = "Threads of each engine.")
    private int threads = 2;

    @Option(names = "--runs", description = "Runs of each query.")
    private int runs = 7;

    @Option(names = "--figures", description = "The CSV file to write. The chart goes beside it.")
    private Path figures = Jvm.LIB.resolveSibling("comparison.csv");

    private record Outcome(Timing timing, Totals totals, Answer answer) implements Serializable {}

    @Override
    public Integer call() throws IOException {
        List<Workload> workloads = Workload.all(scale).stream()
                .filter(workload -> prefixes.isEmpty() || prefixes.stream().anyMatch(workload.name()::startsWith))
                .toList();
        if (workloads.isEmpty()) {
            System.err.println("No query's name begins with any of " + prefixes + ".");
            return 2;
        }
        try (TemporaryFolder temporary = TemporaryFolder.create()) {
            String folder = (tables != null ? tables : temporary.path())
                    .toAbsolutePath()
                    .toString();
            writeMissingTables(List.of(Table.values()), folder, scale);
            List<List<Outcome>> outcomes = Contender.ALL.stream()
                    .map(engine -> Contender.run(engine, threads, new Trial(engine, folder, workloads, runs)))
                    .toList();
            new Figures(outcomes.stream()
                            .flatMap(List::stream)
                            .map(Outcome::timing)
                            .toList())
                    .write(figures);
            Chart.present(figures);
            return agreeWithFirst(workloads, outcomes) ? 0 : 1;
        }
    }

    static void writeMissingTables(List<Table> wanted, String folder, double scale) throws IOException {
        List<Table> missing = wanted.stream()
                .filter(table -> !Files.exists(Path.of(folder, table.sqlName(), "_SUCCESS")))
                .toList();
        if (missing.isEmpty()) {
            return;
        }
        System.err.println("Spark is writing the tables to " + folder + ".");
        Contender.<Boolean>run(Contender.SPARK, 2, spark -> {
            for (Table table : missing) {
                Path path = Path.of(folder, table.sqlName());
                ((SparkContender) spark).write(table.scaled(scale), path, table == Table.BIG_ARRAYS ? 1 : 1024);
                deleteChecksums(path);
            }
            return true;
        });
    }

    /** Only Spark would spend time on verifying them. */
    static void deleteChecksums(Path table) throws IOException {
        try (Stream<Path> files = Files.list(table)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".crc")).toList()) {
                Files.delete(file);
            }
        }
    }

    private static boolean agreeWithFirst(List<Workload> workloads, List<List<Outcome>> outcomes) {
        List<String> differences = new ArrayList<>();
        for (List<Outcome> ofBackend : outcomes.subList(1, outcomes.size())) {
            for (int i = 0; i < workloads.size(); i++) {
                Outcome expected = outcomes.get(0).get(i);
                Outcome actual = ofBackend.get(i);
                String which =
                        actual.timing().query() + " on " + actual.timing().engine();
                if (!actual.totals().equals(expected.totals())) {
                    differences.add(which + " gives " + actual.totals() + ", and Spark " + expected.totals() + ".");
                } else if (!actual.answer()
                        .agreesWith(expected.answer(), workloads.get(i).isOrdered())) {
                    differences.add(which + " gives other types or values than Spark.");
                }
            }
        }
        System.err.println(
                differences.isEmpty() ? "All totals and answers are Spark's." : String.join("\n", differences));
        return differences.isEmpty();
    }

    /** One engine's turn. */
    private record Trial(String engine, String folder, List<Workload> workloads, int runs)
            implements Contender.Job<List<Outcome>> {
        @Override
        public List<Outcome> with(Contender contender) {
            for (Table table : Table.values()) {
                contender.register(table.sqlName(), Path.of(folder, table.sqlName()));
            }
            for (int n = 0; n < WARM_UP_QUERIES; n++) {
                contender.drain("SELECT s, sum(l * %1$s), max(array(d, i)[0]) FROM mixed WHERE i > %1$s GROUP BY s"
                        .formatted(n));
            }
            return workloads.stream()
                    .map(workload -> measure(workload, contender))
                    .toList();
        }

        private Outcome measure(Workload workload, Contender contender) {
            System.err.println(engine + ": " + workload.name());
            Totals[] totals = new Totals[runs];
            double[] millis = Stopwatch.time(runs, run -> totals[run] = contender.drain(workload.sql()));
            Totals last = totals[runs - 1];
            return new Outcome(
                    new Timing(workload.name(), engine, millis[0], Stopwatch.medianOfLast(STEADY_RUNS, millis)),
                    last,
                    contender.answer(last.rows() <= MAX_ROWS_COMPARED_WHOLE ? workload.sql() : workload.sampled()));
        }
    }
}
