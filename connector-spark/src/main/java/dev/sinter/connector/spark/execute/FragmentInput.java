package dev.sinter.connector.spark.execute;

import java.io.Serializable;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;

/** How a task reaches one input of a fragment. A parent is an index among the RDDs that {@link FragmentRDD} zips. */
sealed interface FragmentInput extends Serializable {
    record Partitioned(int parent, StructType schema) implements FragmentInput {}

    record Broadcasted(Broadcast<Object> rows) implements FragmentInput {}

    record Scanned(
            int parent,
            StructType partitionSchema,
            Broadcast<SerializableConfiguration> hadoop,
            SQLMetric rows,
            SQLMetric bytes)
            implements FragmentInput {}
}
