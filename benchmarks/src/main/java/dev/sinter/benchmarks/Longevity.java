package dev.sinter.benchmarks;

import static dev.sinter.benchmarks.report.MarkdownTable.count;
import static dev.sinter.benchmarks.report.MarkdownTable.figure;

import dev.sinter.Sinter;
import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.contender.Jvm;
import dev.sinter.benchmarks.report.MarkdownTable;
import dev.sinter.types.StructType;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "longevity", description = "Runs many different statements in 256 MB of heap and 128 MB of metaspace.")
final class Longevity implements Runnable {
    private static final StructType INPUT = StructType.parse("id BIGINT, tags ARRAY<STRING>");
    private static final List<Object> ROW = List.of(7L, List.of("a", "b"));

    @Option(names = "--statements", description = "Different statements.")
    private int statements = 100_000;

    @Option(names = "--backend", description = "The backends.")
    private List<String> backends =
            new ArrayList<>(Engine.BACKENDS.stream().map(Engine::toString).toList());

    @Override
    public void run() {
        MarkdownTable table = new MarkdownTable(
                "Backend", "Statements", "Seconds", "Classes unloaded", "Live heap, MB", "Metaspace, MB");
        Jvm small = Jvm.forSinter("-Xmx256m", "-XX:MaxMetaspaceSize=128m");
        int total = statements; // The task is serialized, and so must not hold this command.
        for (String backend : backends) {
            table.add(small.call(() -> measure(backend, total)));
        }
        System.out.println(table);
    }

    private static String[] measure(String backend, int statements) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            long start = System.nanoTime();
            IntStream.range(0, statements).parallel().forEach(n -> evaluate(sinter, n));
            double seconds = (System.nanoTime() - start) / 1e9;
            double heap = Memory.liveHeapMegabytes();
            long unloaded = ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount();
            return new String[] {
                backend,
                count(statements),
                figure(seconds),
                count(unloaded),
                figure(heap),
                figure(Memory.metaspaceMegabytes())
            };
        }
    }

    private static void evaluate(Sinter sinter, int n) {
        String sql = "SELECT id + size(tags) + " + n + " FROM input";
        Object value = sinter.transform(INPUT, sql).newEvaluator().value(ROW);
        if (!Objects.equals(value, 9L + n)) {
            throw new IllegalStateException(sql + " gave " + value);
        }
    }
}
