package dev.sinter.format.parquet.encode;

/** PLAIN values that none of a page or a chunk is below or above. A byte array has no length before it. */
@SuppressWarnings("ArrayRecordComponent")
public record Bounds(byte[] min, byte[] max) {}
