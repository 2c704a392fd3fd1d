/** A file's schema as SQL sees it: the tree of columns with their levels, and what the stored values mean. */
package dev.sinter.format.parquet.schema;
