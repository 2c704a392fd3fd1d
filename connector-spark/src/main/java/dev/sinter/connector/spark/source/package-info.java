/** The tables, scans and tasks of the data source {@code sinter}. It is not for users. */
@NullMarked
package dev.sinter.connector.spark.source;

import org.jspecify.annotations.NullMarked;
