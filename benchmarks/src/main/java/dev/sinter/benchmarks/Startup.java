package dev.sinter.benchmarks;

import static dev.sinter.benchmarks.report.MarkdownTable.besideSpark;
import static dev.sinter.benchmarks.report.MarkdownTable.figure;

import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.contender.Jvm;
import dev.sinter.benchmarks.report.MarkdownTable;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "startup", description = "Times the README's query from the start of a process to its exit.")
final class Startup implements Runnable {
    private static final String ORDERS =
            Jvm.MODULE.resolveSibling("examples/orders.orc").toString();
    private static final String QUERY =
            "SELECT id, customer.name, inline(items) FROM orders WHERE customer.city = 'Lisbon'";

    @Option(names = "--command", description = "Sinter's command.")
    private Path command = Jvm.MODULE.toAbsolutePath().resolveSibling("sinter");

    @Option(names = "--runs", description = "Processes of each engine. The figure is their median.")
    private int runs = 5;

    @Override
    public void run() {
        runSinter(Engine.BYTEBUDDY); // The first run may build the command.
        MarkdownTable table = new MarkdownTable("Engine", "ms from start to exit");
        double spark = medianMillis(Startup::runSpark);
        table.add(Engine.SPARK.toString(), figure(spark));
        for (Engine backend : Engine.BACKENDS) {
            table.add(backend.toString(), besideSpark(medianMillis(() -> runSinter(backend)), spark));
        }
        System.out.println(table);
    }

    private double medianMillis(Runnable process) {
        return Stopwatch.medianOfLast(runs, Stopwatch.time(runs, run -> process.run()));
    }

    private static void runSpark() {
        String orders = ORDERS; // Only this JVM is told where the module is.
        Engine.SPARK.run(2, spark -> {
            spark.register("orders", "orc", Path.of(orders));
            return spark.answer(QUERY);
        });
    }

    private void runSinter(Engine backend) {
        Jvm.runToEnd(new ProcessBuilder(
                        command.toString(), "--backend", backend.toString(), "--table", "orders=" + ORDERS, QUERY)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT));
    }
}
