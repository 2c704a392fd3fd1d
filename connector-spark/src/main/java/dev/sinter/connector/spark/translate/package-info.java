/**
 * Translates Catalyst's resolved operators and expressions to Sinter's, by allow-lists. It is not for users.
 *
 * <p>Whatever is not listed, or is listed with a flag that is not, is {@link Untranslatable} and stays with Spark.
 */
@NullMarked
package dev.sinter.connector.spark.translate;

import org.jspecify.annotations.NullMarked;
