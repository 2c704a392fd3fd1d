/** What the source and the extension share: Spark's types, settings, errors and files. It is not for users. */
@NullMarked
package dev.sinter.connector.spark.bridge;

import org.jspecify.annotations.NullMarked;
