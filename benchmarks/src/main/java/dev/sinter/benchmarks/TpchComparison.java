package dev.sinter.benchmarks;

import dev.sinter.benchmarks.TableFolder.Stored;
import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.contender.Jvm;
import dev.sinter.benchmarks.workload.Tpch;
import dev.sinter.benchmarks.workload.Workload;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "tpch", description = "Times the queries of TPC-H on Spark, on the extension, on DuckDB and on Sinter.")
final class TpchComparison extends Contest {
    private static final int FILES = 2;
    /** It keeps an engine's own start out of the first query's time. */
    private static final String WARM_UP = "SELECT 1";

    @Option(names = "--format", description = "orc or parquet. DuckDB always reads Parquet.")
    private String format = "orc";

    TpchComparison() {
        super("tpch.csv", Engine.SPARK, Engine.EXTENSION, Engine.DUCKDB, Engine.BYTEBUDDY);
    }

    @Override
    List<Workload> suite() throws IOException {
        return Tpch.queries(Jvm.TPCH_LIB.resolve("queries.jar"));
    }

    @Override
    Trial trial(Engine engine, TableFolder folder, List<Workload> workloads) {
        if (!List.of("orc", "parquet").contains(format)) {
            throw misuse("The format must be orc or parquet.");
        }
        List<Stored> tables = Tpch.TABLES.stream()
                .map(name ->
                        folder.table(name, engine == Engine.DUCKDB ? "parquet" : format, rows(name, options.scale)))
                .toList();
        // These joins are large enough for adaptive planning to pay.
        List<String> setUp = engine == Engine.SPARK || engine == Engine.EXTENSION
                ? List.of("SET spark.sql.adaptive.enabled=true", WARM_UP)
                : List.of(WARM_UP);
        return new Trial(engine.toString(), engine, tables, setUp, workloads);
    }

    private static TableFolder.Rows rows(String table, double scale) {
        return spark -> {
            spark.registerLines("generated", FILES, part -> Tpch.lines(table, scale, part, FILES));
            return Tpch.parsing(table, "generated");
        };
    }
}
