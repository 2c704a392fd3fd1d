package dev.sinter.connector.spark.plan;

import org.apache.spark.sql.catalyst.plans.physical.SinglePartition$;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.ProjectExec;
import org.apache.spark.sql.execution.SortExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.TakeOrderedAndProjectExec;
import org.apache.spark.sql.execution.exchange.BroadcastExchangeExec;
import org.apache.spark.sql.execution.exchange.ShuffleExchangeExec;
import org.apache.spark.sql.execution.joins.BroadcastHashJoinExec;
import org.apache.spark.sql.execution.joins.BroadcastNestedLoopJoinExec;

/**
 * What an operator's consumer expects of it, beyond its rows.
 *
 * @param ordered whether the consumer may rely on the order that the operator promises
 * @param lazy whether the consumer is generated code of Spark's, which computes a projection's column only if it is reached
 */
record Demand(boolean ordered, boolean lazy) {
    static final Demand ROOT = new Demand(true, false);

    /** Returns what an operator that stays with Spark expects of its children. In doubt, that is their order. */
    Demand beneath(SparkPlan operator) {
        boolean rowWise = operator instanceof ProjectExec || operator instanceof FilterExec;
        boolean probes = operator instanceof BroadcastHashJoinExec || operator instanceof BroadcastNestedLoopJoinExec;
        return new Demand(rowWise ? ordered : !ignoresOrder(operator), rowWise || probes);
    }

    private static boolean ignoresOrder(SparkPlan operator) {
        // An OFFSET reads sorted rows through an exchange to one partition.
        return operator instanceof BroadcastExchangeExec
                || (operator instanceof ShuffleExchangeExec
                        && !(operator.outputPartitioning() instanceof SinglePartition$))
                || operator instanceof SortExec
                || operator instanceof TakeOrderedAndProjectExec;
    }
}
