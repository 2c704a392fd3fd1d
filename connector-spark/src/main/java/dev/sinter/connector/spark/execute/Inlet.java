package dev.sinter.connector.spark.execute;

import java.io.Serializable;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.apache.spark.sql.types.StructType;

/** How a task reaches one input of a fragment. A parent is an index among the RDDs that the fragment's own zips. */
sealed interface Inlet extends Serializable {
    record Partitioned(int parent, StructType schema) implements Inlet {}

    record Shared(Broadcast<Object> rows) implements Inlet {}

    record Scanned(int parent, StructType partitionSchema, Broadcast<String[]> hadoop, SQLMetric rows, SQLMetric bytes)
            implements Inlet {}
}
