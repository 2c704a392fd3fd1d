package dev.sinter.benchmarks;

import static dev.sinter.benchmarks.report.MarkdownTable.besideSpark;
import static dev.sinter.benchmarks.report.MarkdownTable.figure;

import dev.sinter.Sinter;
import dev.sinter.benchmarks.TableFolder.Stored;
import dev.sinter.benchmarks.contender.Contender;
import dev.sinter.benchmarks.contender.Contender.Totals;
import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.report.MarkdownTable;
import dev.sinter.benchmarks.workload.Table;
import dev.sinter.benchmarks.workload.Workload;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "formats",
        description = "Times Spark and Sinter on nested ORC and Parquet, on CSV and JSON, and on writing Parquet.")
final class FormatComparison implements Callable<Integer> {
    private static final List<String> TEXT = List.of("csv", "json");

    /** Text is slow to read, so its tables have this share of the others' rows. */
    private static final double SHARE_OF_TEXT = 0.25;

    @Parameters(paramLabel = "FORMAT", description = "Of orc, parquet, csv and json. With none, all run.")
    private List<String> formats = new ArrayList<>();

    @Mixin
    private TrialOptions options = new TrialOptions();

    /**
     * A query over one table in one format, whose rows are dropped or else written as Parquet.
     *
     * @param view the statement that declares the table with its columns, so that no engine infers them
     */
    private record Case(String name, Stored table, String view, String sql) implements Serializable {
        boolean writes() {
            return name.startsWith("write");
        }
    }

    private record Outcome(double millis, Totals totals) implements Serializable {}

    private List<Case> allCases(TableFolder folder) {
        List<Case> cases = new ArrayList<>();
        for (Workload workload : Workload.all(1)) {
            if (workload.name().startsWith("nested") || workload.name().startsWith("explode")) {
                Table table = Stream.of(Table.values())
                        .filter(each -> workload.sql().contains("FROM " + each.sqlName()))
                        .findFirst()
                        .orElseThrow();
                cases.add(newCase(folder, workload.name(), "orc", table, workload.sql()));
                cases.add(newCase(folder, workload.name(), "parquet", table, workload.sql()));
            }
        }
        for (String format : TEXT) {
            cases.add(newCase(folder, "flat-whole", format, Table.LINES, "SELECT * FROM lines"));
            cases.add(newCase(
                    folder, "flat-two", format, Table.LINES, "SELECT flag, sum(price) FROM lines GROUP BY flag"));
        }
        cases.add(newCase(folder, "nested-whole", "json", Table.ORDERS, "SELECT * FROM orders"));
        cases.add(newCase(folder, "explode-fields", "json", Table.ORDERS, Workload.EXPLODE_FIELDS));
        cases.add(newCase(folder, "write-flat", "parquet", Table.LINES, "SELECT * FROM lines"));
        cases.add(newCase(folder, "write-nested", "parquet", Table.ORDERS, "SELECT * FROM orders"));
        return cases;
    }

    private Case newCase(TableFolder folder, String name, String format, Table table, String sql) {
        Stored stored = folder.table(table, format, options.scale * (TEXT.contains(format) ? SHARE_OF_TEXT : 1));
        try (Sinter sinter = Sinter.create()) {
            String columns = sinter.validate(table.withRows(2)).fields().stream()
                    .map(field -> field.name() + " " + field.type().toDdl())
                    .collect(Collectors.joining(", "));
            String view = "CREATE OR REPLACE TEMP VIEW %s (%s) USING %s OPTIONS (path '%s')"
                    .formatted(stored.name(), columns, format, stored.path());
            return new Case(name, stored, view, sql);
        }
    }

    @Override
    public Integer call() throws IOException {
        try (TableFolder folder = new TableFolder(options.tables)) {
            List<Case> cases = allCases(folder).stream()
                    .filter(each -> formats.isEmpty() || formats.contains(each.table.format()))
                    .toList();
            TableFolder.writeMissing(cases.stream().map(Case::table).toList());
            Turn turn = new Turn(cases, folder.scratch().toString(), options.runs);
            List<Outcome> spark = Engine.SPARK.run(options.threads, turn);
            List<Outcome> sinter = Engine.BYTEBUDDY.run(options.threads, turn);
            MarkdownTable table = new MarkdownTable(
                    "Query", "Format", "Spark, ms", "Sinter, ms", "Share of the bytes read", "Totals");
            boolean agree = true;
            for (int i = 0; i < cases.size(); i++) {
                boolean same = spark.get(i).totals.equals(sinter.get(i).totals);
                agree &= same;
                table.add(
                        cases.get(i).name,
                        cases.get(i).table.format(),
                        figure(spark.get(i).millis),
                        besideSpark(sinter.get(i).millis, spark.get(i).millis),
                        figure(100 * shareRead(cases.get(i))) + "%",
                        same ? "agree" : "DIFFER");
            }
            System.out.println(table);
            return agree ? 0 : 1;
        }
    }

    private double shareRead(Case subject) throws IOException {
        try (Sinter sinter = Sinter.builder()
                        .threads(options.threads)
                        .allowPaths(true)
                        .allowChanges(true)
                        .build();
                Stream<Path> files = Files.list(subject.table.path())) {
            sinter.sql(subject.view).forEachReusedRow(row -> {});
            return (double) sinter.sql(subject.sql).forEachReusedRow(row -> {}).bytesRead()
                    / (double) files.mapToLong(file -> file.toFile().length()).sum();
        }
    }

    /** What an engine writes, it reads back for the totals. */
    private record Turn(List<Case> cases, String target, int runs) implements Engine.Job<List<Outcome>> {
        @Override
        public List<Outcome> with(Contender contender) {
            return cases.stream().map(each -> measure(each, contender)).toList();
        }

        private Outcome measure(Case subject, Contender contender) {
            contender.execute(subject.view);
            Totals[] totals = new Totals[1];
            double[] millis = Stopwatch.time(runs, run -> {
                if (subject.writes()) {
                    contender.execute("INSERT OVERWRITE DIRECTORY '%s' USING parquet OPTIONS (compression 'zstd') %s"
                            .formatted(target, subject.sql));
                } else {
                    totals[0] = contender.drain(subject.sql);
                }
            });
            return new Outcome(
                    Stopwatch.steady(millis),
                    subject.writes() ? contender.drain("SELECT * FROM parquet.`" + target + "`") : totals[0]);
        }
    }
}
