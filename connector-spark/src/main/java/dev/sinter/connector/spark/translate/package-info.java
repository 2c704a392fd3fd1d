/**
 * Translates Catalyst's physical operators to Sinter's, by allow-lists. It is not for users.
 *
 * <p>Whatever is not listed, or is listed with a flag that is not, stays with Spark.
 */
@NullMarked
package dev.sinter.connector.spark.translate;

import org.jspecify.annotations.NullMarked;
