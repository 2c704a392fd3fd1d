package dev.sinter.benchmarks.report;

import static dev.sinter.benchmarks.contender.Contender.SPARK;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The times of a comparison with Spark. Queries and engines keep the order in which they first appear. */
public record Figures(List<Timing> timings) {
    private static final String HEADER = "query,engine,first ms,steady ms";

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

    List<String> engines() {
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
                        : MarkdownTable.figure(own))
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
}
