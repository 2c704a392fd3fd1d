package dev.sinter.benchmarks;

import dev.sinter.benchmarks.TableFolder.Stored;
import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.workload.Table;
import dev.sinter.benchmarks.workload.Workload;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(
        name = "compare",
        description = "Times Spark and Sinter on arrays, nested data, wide statements and functions.")
final class Comparison extends Contest {
    private static final List<String> WARM_UP = IntStream.range(0, 20)
            .mapToObj("SELECT s, sum(l * %1$s), max(array(d, i)[0]) FROM mixed WHERE i > %1$s GROUP BY s"::formatted)
            .toList();

    Comparison() {
        super("comparison.csv", Engine.SPARK, Engine.BYTEBUDDY, Engine.JANINO);
    }

    @Override
    List<Workload> suite() {
        return Workload.all(options.scale);
    }

    @Override
    Trial trial(Engine engine, TableFolder folder, List<Workload> workloads) {
        if (engine == Engine.DUCKDB) {
            throw misuse("DuckDB cannot run these queries, which are in Spark's dialect and read ORC.");
        }
        List<Stored> tables = Stream.of(Table.values())
                .map(table -> folder.table(table, "orc", options.scale))
                .toList();
        return new Trial(engine.toString(), engine, tables, WARM_UP, workloads);
    }
}
