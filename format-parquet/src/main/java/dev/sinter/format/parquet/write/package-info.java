/** Shreds batches of nested vectors into leaves, and writes those as pages, row groups, indexes and a footer. */
package dev.sinter.format.parquet.write;
