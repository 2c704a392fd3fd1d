package dev.sinter.benchmarks;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every benchmark that times queries over files. */
final class TrialOptions {
    @Option(
            names = "--tables",
            paramLabel = "FOLDER",
            description = "Keeps the tables, as FORMAT/TABLE. Those that it lacks are written."
                    + " Each scale needs a folder of its own, and so does TPC-H.")
    @Nullable
    Path tables;

    @Option(names = "--scale", description = "The share of the usual rows. For TPC-H, that is its scale factor.")
    double scale = 1;

    @Option(names = "--threads", description = "Threads of each engine.")
    int threads = 2;

    @Option(names = "--runs", description = "Runs of each query. The steady time is the median of the last three.")
    int runs = 7;
}
