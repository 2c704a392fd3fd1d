package dev.sinter.format.orc.shaded.hadoop.fs;

/** Stands in for Hadoop's path, which ORC's writer needs only as a name. */
public record Path(String name) {}
