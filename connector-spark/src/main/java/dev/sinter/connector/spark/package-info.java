/**
 * Runs Sinter in Spark's tasks: {@link dev.sinter.connector.spark.SinterExtension}, the data source {@code sinter}, and
 * {@link dev.sinter.connector.spark.SinterDatasets}.
 */
@NullMarked
package dev.sinter.connector.spark;

import org.jspecify.annotations.NullMarked;
