/** The operators that stand in Spark's plan, and what they do in a task. It is not for users. */
@NullMarked
package dev.sinter.connector.spark.execute;

import org.jspecify.annotations.NullMarked;
