package dev.sinter.format.orc.shaded.hadoop.fs;

/** Appears in ORC's signatures. Only ORC's reader, which Sinter does not run, would use one. */
public abstract class FSDataInputStream {
    private FSDataInputStream() {}
}
