package dev.sinter.benchmarks.jmh;

import dev.sinter.Sinter;
import dev.sinter.benchmarks.workload.Table;
import dev.sinter.benchmarks.workload.Workload;
import org.openjdk.jmh.annotations.Param;

/** An aggregate over three of the seven fields of exploded structs, with each optimization turned off in turn. */
public class NestedScan extends QueryRun {
    private static final String PRUNING = "spark.sql.optimizer.expression.nestedPruning.enabled";
    private static final String SCHEMA_PRUNING = "spark.sql.optimizer.nestedSchemaPruning.enabled";
    private static final String VECTORIZED = "spark.sql.orc.enableNestedColumnVectorizedReader";

    public enum Off {
        NOTHING,
        EXPRESSION_PRUNING,
        SCHEMA_PRUNING,
        ALL_PRUNING,
        VECTORIZED_READER
    }

    @Param
    public Off off;

    @Override
    Subject subject() {
        return new Subject(Table.ORDERS, 50_000, Workload.EXPLODE_FIELDS);
    }

    @Override
    Sinter withSettings(Sinter defaults) {
        return switch (off) {
            case NOTHING -> defaults;
            case EXPRESSION_PRUNING -> defaults.with(PRUNING, "false");
            case SCHEMA_PRUNING -> defaults.with(SCHEMA_PRUNING, "false");
            case ALL_PRUNING -> defaults.with(PRUNING, "false").with(SCHEMA_PRUNING, "false");
            case VECTORIZED_READER -> defaults.with(VECTORIZED, "false");
        };
    }
}
