package dev.sinter.benchmarks;

import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.contender.Jvm;
import dev.sinter.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command that times some of a suite's queries on some engines, compares their answers, and saves the figures. */
abstract class Contest implements Callable<Integer> {
    @Mixin
    TrialOptions options = new TrialOptions();

    @Parameters(paramLabel = "QUERY", description = "Names of queries, or beginnings of names. With none, all run.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--engines",
            split = ",",
            paramLabel = "ENGINE",
            description = "Of ${COMPLETION-CANDIDATES}. The extension is Sinter's, in Spark.")
    private List<Engine> engines;

    @Option(names = "--figures", description = "The CSV file to write. The chart goes beside it.")
    private Path figures;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandSpec command;

    Contest(String usualFigures, Engine... usualEngines) {
        figures = Jvm.LIB.resolveSibling(usualFigures);
        engines = new ArrayList<>(List.of(usualEngines));
    }

    abstract List<Workload> suite() throws IOException;

    abstract Trial trial(Engine engine, TableFolder folder, List<Workload> workloads);

    @Override
    public Integer call() throws IOException {
        List<Workload> workloads = chosen(suite());
        try (TableFolder folder = new TableFolder(options.tables)) {
            List<Trial> trials = engines.stream()
                    .distinct()
                    .sorted()
                    .map(engine -> trial(engine, folder, workloads))
                    .toList();
            Trial.Results results = Trial.runAll(trials, options);
            results.figures().write(figures);
            Chart.present(figures);
            return results.check();
        }
    }

    ParameterException misuse(String message) {
        return new ParameterException(command.commandLine(), message);
    }

    private List<Workload> chosen(List<Workload> suite) {
        return names.isEmpty()
                ? suite
                : names.stream()
                        .flatMap(name -> named(name, suite).stream())
                        .distinct()
                        .toList();
    }

    /** A whole name chooses one query, so that {@code q1} is not {@code q10} too. */
    private List<Workload> named(String name, List<Workload> suite) {
        boolean isWhole = suite.stream().anyMatch(each -> each.name().equals(name));
        List<Workload> found = suite.stream()
                .filter(each -> isWhole ? each.name().equals(name) : each.name().startsWith(name))
                .toList();
        if (found.isEmpty()) {
            throw misuse("No query's name begins with " + name + ".");
        }
        return found;
    }
}
