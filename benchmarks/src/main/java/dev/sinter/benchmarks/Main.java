package dev.sinter.benchmarks;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** Chooses a benchmark by its name. */
@Command(
        name = "benchmarks/run",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        subcommands = {
            TpchComparison.class,
            Comparison.class,
            Chart.class,
            FormatComparison.class,
            ConnectorComparison.class,
            EvaluatorComparison.class,
            MapComparison.class,
            Startup.class,
            Longevity.class,
            Scaling.class
        },
        footer = "benchmarks/run jmh [REGEX] [JMH_OPTION]... runs the JMH benchmarks.")
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main()).execute(arguments));
    }
}
