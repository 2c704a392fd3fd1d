package dev.sinter.format.orc.shaded.hadoop.fs;

/** Appears in ORC's signatures. The writer is given a stream, and so never uses one. */
public abstract class FileSystem {
    private FileSystem() {}
}
