package dev.sinter.format.parquet.skip;

/** The rows of a row group from {@code start} to before {@code end}. */
public record RowRange(long start, long end) {}
