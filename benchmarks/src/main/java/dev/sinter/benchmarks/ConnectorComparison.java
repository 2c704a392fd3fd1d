package dev.sinter.benchmarks;

import dev.sinter.benchmarks.TableFolder.Stored;
import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.workload.Table;
import dev.sinter.benchmarks.workload.Workload;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "connector", description = "Times two queries in Spark alone, and with their scans in Sinter's source.")
final class ConnectorComparison implements Callable<Integer> {
    private static final List<Workload> WHOLE =
            List.of(new Workload("explode-fields", Workload.EXPLODE_FIELDS), new Workload("lambda", Workload.LAMBDA));

    /** What is left of each query for Spark, above the source. */
    private static final List<Workload> REST = List.of(
            new Workload("explode-fields", "SELECT category, sum(amount) FROM items GROUP BY category"),
            new Workload("lambda", "SELECT * FROM orders"));

    private static final String ITEMS =
            "SELECT e.category, e.quantity * e.price AS amount FROM input LATERAL VIEW explode(items) AS e";

    @Mixin
    private TrialOptions options = new TrialOptions();

    @Override
    public Integer call() throws IOException {
        try (TableFolder folder = new TableFolder(options.tables)) {
            Stored orders = folder.table(Table.ORDERS, "orc", options.scale);
            List<String> views = List.of(
                    throughSource("items", orders, ITEMS),
                    throughSource("orders", orders, Workload.LAMBDA.replace("FROM orders", "FROM input")));
            Trial.Results results = Trial.runAll(
                    List.of(
                            new Trial(Engine.SPARK.toString(), Engine.SPARK, List.of(orders), List.of(), WHOLE),
                            new Trial("source", Engine.SPARK, List.of(), views, REST)),
                    options);
            System.out.println(results.figures().toTable());
            return results.check();
        }
    }

    private static String throughSource(String view, Stored files, String statement) {
        return "CREATE TEMP VIEW %s USING sinter OPTIONS (path '%s', sql '%s')"
                .formatted(view, files.path(), statement);
    }
}
