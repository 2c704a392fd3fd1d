/** Translates Catalyst's resolved expressions to Sinter's, by an allow-list. It is not for users. */
@NullMarked
package dev.sinter.connector.spark.translate.expression;

import org.jspecify.annotations.NullMarked;
