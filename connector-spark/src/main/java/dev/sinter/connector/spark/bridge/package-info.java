/** What the source and the extension share: Spark's types, errors and files, as Sinter has them. It is not for users. */
@NullMarked
package dev.sinter.connector.spark.bridge;

import org.jspecify.annotations.NullMarked;
