/** Decides which parts of a physical plan Sinter runs, and reports on that. It is not for users. */
@NullMarked
package dev.sinter.connector.spark.plan;

import org.jspecify.annotations.NullMarked;
