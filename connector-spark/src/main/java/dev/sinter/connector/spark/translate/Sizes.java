package dev.sinter.connector.spark.translate;

import java.util.Optional;
import org.apache.spark.sql.catalyst.plans.logical.Statistics;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.adaptive.AQEShuffleReadExec;
import org.apache.spark.sql.execution.adaptive.QueryStageExec;
import org.apache.spark.sql.execution.exchange.Exchange;

/** What Spark knows of the size of an operator's rows: exactly once a stage has run, and otherwise by its estimates. */
final class Sizes {
    private Sizes() {}

    static double bytesOf(SparkPlan plan) {
        return statistics(plan).map(known -> known.sizeInBytes().doubleValue()).orElse(Double.POSITIVE_INFINITY);
    }

    static Optional<Double> rowsOf(SparkPlan plan) {
        return statistics(plan)
                .filter(known -> known.rowCount().isDefined())
                .map(known -> known.rowCount().get().doubleValue());
    }

    private static Optional<Statistics> statistics(SparkPlan plan) {
        if (plan instanceof QueryStageExec stage && stage.isMaterialized()) {
            return Optional.of(stage.getRuntimeStatistics());
        }
        boolean passesRows = plan instanceof AQEShuffleReadExec
                || plan instanceof Exchange
                || plan.logicalLink().isEmpty();
        if (passesRows) {
            return plan.children().size() == 1 ? statistics(plan.children().head()) : Optional.empty();
        }
        return Optional.of(plan.logicalLink().get().stats());
    }
}
