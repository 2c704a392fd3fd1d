package dev.sinter.benchmarks;

import dev.sinter.benchmarks.report.BarChart;
import dev.sinter.benchmarks.report.Figures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "chart", description = "Prints the tables and draws the chart of a saved comparison.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class Chart implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "CSV", description = "Lines of: query, engine, first ms, steady ms.")
    private Path figures;

    @Override
    public Integer call() throws IOException {
        present(figures);
        return 0;
    }

    /** Prints the tables of a file of figures, and draws their chart beside it. */
    static void present(Path file) throws IOException {
        Figures figures = Figures.read(file);
        Path chart = file.resolveSibling(file.getFileName().toString().replaceFirst("\\.csv$", "") + ".svg");
        Files.writeString(chart, BarChart.of(figures));
        System.out.println(figures.toTable());
        if (figures.engines().size() > 1) {
            System.out.println();
            System.out.println(figures.toSummary());
        }
        System.err.println("The figures are in " + file + ", and their chart in " + chart + ".");
    }
}
