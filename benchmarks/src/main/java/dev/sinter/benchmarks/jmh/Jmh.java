package dev.sinter.benchmarks.jmh;

import static dev.sinter.benchmarks.report.MarkdownTable.figure;

import dev.sinter.benchmarks.report.MarkdownTable;
import java.io.IOException;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs JMH with its own options and its GC profiler, and prints the results as a table. */
public final class Jmh {
    private Jmh() {}

    public static void main(String[] arguments) throws CommandLineOptionException, IOException, RunnerException {
        CommandLineOptions options = new CommandLineOptions(arguments);
        if (options.shouldHelp()
                || options.shouldList()
                || options.shouldListWithParams()
                || options.shouldListProfilers()
                || options.shouldListResultFormats()) {
            org.openjdk.jmh.Main.main(arguments);
            return;
        }
        Runner runner = new Runner(new OptionsBuilder()
                .parent(options)
                .shouldFailOnError(true)
                .addProfiler(GCProfiler.class)
                .build());
        MarkdownTable table = new MarkdownTable("Benchmark", "Score", "Unit", "Bytes allocated an operation");
        for (RunResult run : runner.run()) {
            Result<?> score = run.getPrimaryResult();
            Result<?> allocated = run.getSecondaryResults().get("gc.alloc.rate.norm");
            table.add(
                    nameOf(run.getParams()),
                    figure(score.getScore()),
                    score.getScoreUnit(),
                    allocated == null ? "" : figure(allocated.getScore()));
        }
        System.out.println();
        System.out.println(table);
    }

    private static String nameOf(BenchmarkParams benchmark) {
        String method = benchmark.getBenchmark().replace(Jmh.class.getPackageName() + ".", "");
        return benchmark.getParamsKeys().stream()
                .map(key -> ", " + key + " " + benchmark.getParam(key))
                .collect(Collectors.joining("", "`" + method + "`", ""));
    }
}
