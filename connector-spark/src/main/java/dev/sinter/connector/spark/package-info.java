/**
 * Runs Sinter in Spark's tasks: the data source {@code sinter}, and {@link dev.sinter.connector.spark.SinterDatasets}.
 */
@NullMarked
package dev.sinter.connector.spark;

import org.jspecify.annotations.NullMarked;
