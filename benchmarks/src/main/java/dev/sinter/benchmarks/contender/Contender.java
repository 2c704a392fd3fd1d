package dev.sinter.benchmarks.contender;

import java.io.Serializable;
import java.nio.file.Path;

/** A started {@link Engine}, which runs queries over files. */
public interface Contender extends AutoCloseable {
    /** The count of a result's rows, and the sum of their sizes in the binary format, or 0 if they are not in it. */
    record Totals(long rows, long bytes) implements Serializable {}

    /** Makes a table of ORC or Parquet files. */
    void register(String table, String format, Path path);

    /** Runs a statement that gives no rows. */
    void execute(String sql);

    /** Writes every row of a query in the engine's own format, on the thread that computes it, and drops it. */
    Totals drain(String sql);

    Answer answer(String sql);

    @Override
    void close();
}
