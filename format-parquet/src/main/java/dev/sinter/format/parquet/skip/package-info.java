/** Finds the row groups and the rows that cannot meet a condition, by statistics, dictionaries and bloom filters. */
package dev.sinter.format.parquet.skip;
