package dev.sinter.benchmarks;

import static dev.sinter.benchmarks.report.MarkdownTable.besideSpark;
import static dev.sinter.benchmarks.report.MarkdownTable.figure;

import dev.sinter.Sinter;
import dev.sinter.benchmarks.contender.Contender;
import dev.sinter.benchmarks.contender.Contender.Totals;
import dev.sinter.benchmarks.report.MarkdownTable;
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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "formats",
        description = "Times Spark and Sinter on nested ORC and Parquet, on CSV and JSON, and on writing Parquet.")
final class FormatComparison implements Callable<Integer> {
    private static final int STEADY_RUNS = 3;

    /** Text is slow to read, so its tables have this share of the others' rows. */
    private static final double SHARE_OF_TEXT = 0.25;

    @Parameters(paramLabel = "FORMAT", description = "Of orc, parquet, csv and json. With none, all run.")
    private List<String> formats = new ArrayList<>();

    @Option(names = "--tables", description = "A folder that keeps the tables. Those that it lacks are written.")
    private @Nullable Path tables;

    @Option(names = "--scale", description = "The share of the usual rows, in tables that are written.")
    private double scale = 1;

    @Option(names = "--threads", description = "Threads of each engine.")
    private int threads = 2;

    @Option(names = "--runs", description = "Runs of each query.")
    private int runs = 7;

    /** A query over one table in one format, whose rows are dropped or else written as Parquet. */
    private record Case(String name, String format, Table table, String sql, boolean writes) implements Serializable {
        Path pathIn(String folder) {
            return Path.of(folder, format, table.sqlName());
        }

        boolean isMissingIn(String folder) {
            return !Files.exists(pathIn(folder).resolve("_SUCCESS"));
        }

        boolean isText() {
            return format.equals("csv") || format.equals("json");
        }

        /** The columns are declared, so that no engine infers them. */
        String view(String folder) {
            try (Sinter sinter = Sinter.create()) {
                String columns = sinter.validate(table.withRows(2)).fields().stream()
                        .map(field -> field.name() + " " + field.type().toDdl())
                        .collect(Collectors.joining(", "));
                return "CREATE OR REPLACE TEMP VIEW %s (%s) USING %s OPTIONS (path '%s')"
                        .formatted(table.sqlName(), columns, format, pathIn(folder));
            }
        }
    }

    private record Outcome(double millis, Totals totals) implements Serializable {}

    private static List<Case> allCases() {
        List<Case> cases = new ArrayList<>();
        for (Workload workload : Workload.all(1)) {
            if (workload.name().startsWith("nested") || workload.name().startsWith("explode")) {
                Table table = Stream.of(Table.values())
                        .filter(each -> workload.sql().contains("FROM " + each.sqlName()))
                        .findFirst()
                        .orElseThrow();
                cases.add(new Case(workload.name(), "orc", table, workload.sql(), false));
                cases.add(new Case(workload.name(), "parquet", table, workload.sql(), false));
            }
        }
        for (String format : List.of("csv", "json")) {
            cases.add(new Case("flat-whole", format, Table.LINES, "SELECT * FROM lines", false));
            cases.add(new Case(
                    "flat-two", format, Table.LINES, "SELECT flag, sum(price) FROM lines GROUP BY flag", false));
        }
        cases.add(new Case("nested-whole", "json", Table.ORDERS, "SELECT * FROM orders", false));
        cases.add(new Case("explode-fields", "json", Table.ORDERS, Workload.EXPLODE_FIELDS, false));
        cases.add(new Case("write-flat", "parquet", Table.LINES, "SELECT * FROM lines", true));
        cases.add(new Case("write-nested", "parquet", Table.ORDERS, "SELECT * FROM orders", true));
        return cases;
    }

    @Override
    public Integer call() throws IOException {
        List<Case> cases = allCases().stream()
                .filter(each -> formats.isEmpty() || formats.contains(each.format))
                .toList();
        try (TemporaryFolder temporary = TemporaryFolder.create()) {
            String folder = (tables != null ? tables : temporary.path())
                    .toAbsolutePath()
                    .toString();
            String target = temporary.path().resolve("written").toString();
            List<String> views = cases.stream().map(each -> each.view(folder)).toList();
            Trial trial = new Trial(cases, views, target, runs);
            writeMissingTables(cases, folder, scale);
            List<Outcome> spark = Contender.run(Contender.SPARK, threads, trial);
            List<Outcome> sinter = Contender.run(Contender.BACKENDS.get(0), threads, trial);
            MarkdownTable table = new MarkdownTable(
                    "Query", "Format", "Spark, ms", "Sinter, ms", "Share of the bytes read", "Totals");
            boolean agree = true;
            for (int i = 0; i < cases.size(); i++) {
                boolean same = spark.get(i).totals.equals(sinter.get(i).totals);
                agree &= same;
                table.add(
                        cases.get(i).name,
                        cases.get(i).format,
                        figure(spark.get(i).millis),
                        besideSpark(sinter.get(i).millis, spark.get(i).millis),
                        figure(100 * shareRead(cases.get(i), folder)) + "%",
                        same ? "agree" : "DIFFER");
            }
            System.out.println(table);
            return agree ? 0 : 1;
        }
    }

    private static void writeMissingTables(List<Case> cases, String folder, double scale) {
        if (cases.stream().anyMatch(each -> each.isMissingIn(folder))) {
            System.err.println("Spark is writing the tables to " + folder + ".");
            Contender.<Boolean>run(Contender.SPARK, 2, spark -> {
                for (Case each : cases) {
                    if (each.isMissingIn(folder)) {
                        spark.execute("SET spark.sql.orc.columnarWriterBatchSize="
                                + (each.table == Table.BIG_ARRAYS ? 1 : 1024));
                        spark.execute(writing(
                                each.pathIn(folder).toString(),
                                each.format,
                                each.table.scaled(each.isText() ? scale * SHARE_OF_TEXT : scale)));
                        Comparison.deleteChecksums(each.pathIn(folder));
                    }
                }
                return true;
            });
        }
    }

    private static String writing(String path, String format, String query) {
        String codec = format.equals("orc") || format.equals("parquet") ? "zstd" : "none";
        return "INSERT OVERWRITE DIRECTORY '%s' USING %s OPTIONS (compression '%s') %s"
                .formatted(path, format, codec, query);
    }

    private double shareRead(Case subject, String folder) throws IOException {
        try (Sinter sinter = Sinter.builder()
                        .threads(threads)
                        .allowPaths(true)
                        .allowChanges(true)
                        .build();
                Stream<Path> files = Files.list(subject.pathIn(folder))) {
            sinter.sql(subject.view(folder)).forEachReusedRow(row -> {});
            return (double) sinter.sql(subject.sql).forEachReusedRow(row -> {}).bytesRead()
                    / (double) files.mapToLong(file -> file.toFile().length()).sum();
        }
    }

    /** One engine's turn. What it writes, it reads back for the totals. */
    private record Trial(List<Case> cases, List<String> views, String target, int runs)
            implements Contender.Job<List<Outcome>> {
        @Override
        public List<Outcome> with(Contender contender) {
            return IntStream.range(0, cases.size())
                    .mapToObj(i -> measure(cases.get(i), views.get(i), contender))
                    .toList();
        }

        private Outcome measure(Case subject, String view, Contender contender) {
            contender.execute(view);
            Totals[] totals = new Totals[1];
            double[] millis = Stopwatch.time(runs, run -> {
                if (subject.writes) {
                    contender.execute(writing(target, "parquet", subject.sql));
                } else {
                    totals[0] = contender.drain(subject.sql);
                }
            });
            return new Outcome(
                    Stopwatch.medianOfLast(STEADY_RUNS, millis),
                    subject.writes ? contender.drain("SELECT * FROM parquet.`" + target + "`") : totals[0]);
        }
    }
}
