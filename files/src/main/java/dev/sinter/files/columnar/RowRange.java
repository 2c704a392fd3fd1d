package dev.sinter.files.columnar;

/** The rows of a stripe or a row group from {@code start} to before {@code end}. */
public record RowRange(long start, long end) {}
