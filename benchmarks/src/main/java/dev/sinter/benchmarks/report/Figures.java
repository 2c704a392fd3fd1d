package dev.sinter.benchmarks.report;

import static dev.sinter.benchmarks.report.MarkdownTable.figure;

import dev.sinter.benchmarks.contender.Engine;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The times of a comparison. Queries and engines keep the order in which they first appear. */
public record Figures(List<Timing> timings) {
    private static final String HEADER = "query,engine,first ms,steady ms";
    private static final String SPARK = Engine.SPARK.toString();

    public record Timing(String query, String engine, double firstMillis, double steadyMillis)
            implements Serializable {}

    /** Reads what {@link #write} wrote. The header may be left out. */
    public static Figures read(Path file) throws IOException {
        List<Timing> timings = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            String[] cells = line.strip().split(" *, *", -1);
            if (line.isBlank() || cells[0].equals("query")) {
                continue;
            }
            if (cells.length != 4 || !isTime(cells[2]) || !isTime(cells[3])) {
                throw new IOException(
                        file + " has the line '" + line + "'. Each must be: " + HEADER + ", with times above 0.");
            }
            timings.add(new Timing(cells[0], cells[1], Double.parseDouble(cells[2]), Double.parseDouble(cells[3])));
        }
        if (timings.isEmpty()) {
            throw new IOException(file + " has no figures.");
        }
        return new Figures(timings);
    }

    private static boolean isTime(String cell) {
        return cell.matches("\\d+(\\.\\d+)?") && Double.parseDouble(cell) > 0;
    }

    public void write(Path file) throws IOException {
        Stream<String> lines = timings.stream()
                .map(each -> String.format(
                        Locale.ROOT,
                        "%s,%s,%.2f,%.2f",
                        each.query(),
                        each.engine(),
                        each.firstMillis(),
                        each.steadyMillis()));
        Files.write(file, Stream.concat(Stream.of(HEADER), lines).toList());
    }

    List<String> queries() {
        return timings.stream().map(Timing::query).distinct().toList();
    }

    public List<String> engines() {
        return timings.stream().map(Timing::engine).distinct().toList();
    }

    Optional<Timing> find(String query, String engine) {
        return timings.stream()
                .filter(each -> each.query().equals(query) && each.engine().equals(engine))
                .findFirst();
    }

    /** Returns one time of an engine on a query, with its gain over Spark; or nothing if it was not measured. */
    String describe(String query, String engine, ToDoubleFunction<Timing> time) {
        Optional<Timing> spark = engine.equals(SPARK) ? Optional.empty() : find(query, SPARK);
        return find(query, engine)
                .map(time::applyAsDouble)
                .map(own -> spark.isPresent()
                        ? MarkdownTable.besideSpark(own, time.applyAsDouble(spark.get()))
                        : figure(own))
                .orElse("");
    }

    public MarkdownTable toTable() {
        List<String> headings = new ArrayList<>(List.of("Query"));
        engines().forEach(engine -> headings.add(engine + ", steady ms"));
        engines().forEach(engine -> headings.add(engine + ", first ms"));
        MarkdownTable table = new MarkdownTable(headings.toArray(String[]::new));
        for (String query : queries()) {
            List<String> cells = new ArrayList<>(List.of(query));
            engines().forEach(engine -> cells.add(describe(query, engine, Timing::steadyMillis)));
            engines().forEach(engine -> cells.add(describe(query, engine, Timing::firstMillis)));
            table.add(cells.toArray(String[]::new));
        }
        return table;
    }

    /** Returns how many times as fast each engine is as each one before it, over the queries that both ran. */
    public MarkdownTable toSummary() {
        MarkdownTable table = new MarkdownTable(
                "Times as fast",
                "Steady, geometric mean",
                "Best query",
                "Worst query",
                "First run, geometric mean",
                "Worst first run");
        List<String> engines = engines();
        for (int i = 1; i < engines.size(); i++) {
            for (String baseline : engines.subList(0, i)) {
                List<Gain> steady = gains(engines.get(i), baseline, Timing::steadyMillis);
                List<Gain> first = gains(engines.get(i), baseline, Timing::firstMillis);
                if (!steady.isEmpty()) {
                    table.add(
                            engines.get(i) + " beside " + baseline,
                            figure(geometricMean(steady)),
                            steady.get(steady.size() - 1).describe(),
                            steady.get(0).describe(),
                            figure(geometricMean(first)),
                            first.get(0).describe());
                }
            }
        }
        return table;
    }

    private record Gain(String query, double ratio) {
        String describe() {
            return figure(ratio) + " (" + query + ")";
        }
    }

    /** Returns the baseline's time over the engine's for each query, from the worst to the best. */
    private List<Gain> gains(String engine, String baseline, ToDoubleFunction<Timing> time) {
        return timings.stream()
                .filter(own -> own.engine().equals(engine))
                .flatMap(own -> find(own.query(), baseline).stream()
                        .map(other -> new Gain(own.query(), time.applyAsDouble(other) / time.applyAsDouble(own))))
                .sorted(Comparator.comparingDouble(Gain::ratio))
                .toList();
    }

    private static double geometricMean(List<Gain> gains) {
        return Math.exp(gains.stream()
                .mapToDouble(gain -> Math.log(gain.ratio()))
                .average()
                .orElseThrow());
    }
}
