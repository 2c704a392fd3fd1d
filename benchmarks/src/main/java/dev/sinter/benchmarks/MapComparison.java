package dev.sinter.benchmarks;

import static dev.sinter.benchmarks.report.MarkdownTable.besideSpark;
import static dev.sinter.benchmarks.report.MarkdownTable.figure;

import dev.sinter.benchmarks.contender.Contender;
import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.contender.RowContender;
import dev.sinter.benchmarks.report.MarkdownTable;
import dev.sinter.benchmarks.workload.MapWorkload;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "maps",
        description = "Times an Evaluator from a Java map to a Java map, beside Spark behind converters.")
final class MapComparison implements Callable<Integer> {
    private static final int INPUTS = 64;
    private static final long ROUND_NANOS = 300_000_000;

    /** Values are left here, so that the JIT cannot drop the work of making them. */
    static volatile @Nullable Object sink;

    @Option(names = "--rounds", description = "Rounds of 0.3 s for each statement. The best counts.")
    private int rounds = 12;

    private record Outcome(double nanos, List<Map<String, ?>> results) implements Serializable {}

    @Override
    public Integer call() {
        List<Outcome> spark = Engine.SPARK.run(1, new Turn(rounds));
        List<Outcome> sinter = Engine.BYTEBUDDY.run(1, new Turn(rounds));
        MarkdownTable table = new MarkdownTable("Input", "Spark, ns", "Sinter, ns");
        List<MapWorkload> workloads = MapWorkload.all();
        boolean same = true;
        for (int i = 0; i < workloads.size(); i++) {
            double sparkNanos = spark.get(i).nanos();
            table.add(
                    workloads.get(i).name(),
                    figure(sparkNanos),
                    besideSpark(sinter.get(i).nanos(), sparkNanos));
            same &= sinter.get(i).results().equals(spark.get(i).results());
        }
        System.out.println(table);
        System.err.println(same ? "Every result is Spark's." : "A result differs from Spark's.");
        return same ? 0 : 1;
    }

    private record Turn(int rounds) implements Engine.Job<List<Outcome>> {
        @Override
        public List<Outcome> with(Contender contender) {
            return MapWorkload.all().stream()
                    .map(workload -> measure(workload, (RowContender) contender))
                    .toList();
        }

        private Outcome measure(MapWorkload workload, RowContender contender) {
            contender.declareInput(workload.ddl());
            UnaryOperator<Map<String, ?>> statement =
                    contender.projectMaps("SELECT " + workload.selectList() + " FROM input");
            List<Map<String, ?>> inputs = workload.inputs(INPUTS);
            double best = IntStream.range(0, rounds)
                    .mapToDouble(round -> nanosPerInput(statement, inputs))
                    .min()
                    .orElseThrow();
            return new Outcome(
                    best,
                    inputs.stream()
                            .map(statement)
                            .<Map<String, ?>>map(HashMap::new)
                            .toList());
        }

        /** Every value of each result is read, so that a lazy map gains nothing. */
        private static double nanosPerInput(UnaryOperator<Map<String, ?>> statement, List<Map<String, ?>> inputs) {
            long start = System.nanoTime();
            long count = 0;
            long nulls = 0;
            for (; System.nanoTime() - start < ROUND_NANOS; count += inputs.size()) {
                for (Map<String, ?> input : inputs) {
                    Map<String, ?> result = statement.apply(input);
                    for (Object value : result.values()) {
                        nulls += value == null ? 1 : 0;
                    }
                    sink = result;
                }
            }
            sink = nulls;
            return (double) (System.nanoTime() - start) / (double) count;
        }
    }
}
