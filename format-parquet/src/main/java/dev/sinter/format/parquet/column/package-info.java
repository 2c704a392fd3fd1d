/** Assembles the levels and values of a row group's leaves into nested vectors, a batch at a time. */
package dev.sinter.format.parquet.column;
