package dev.sinter.benchmarks.contender;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;

/** An engine that is measured: Spark, or Sinter on one backend. */
public interface Contender extends AutoCloseable {
    String SPARK = "spark";
    List<String> BACKENDS = List.of("bytebuddy", "janino");
    List<String> ALL = List.of(SPARK, "bytebuddy", "janino");

    /** The count of a result's rows, and the sum of their sizes in the binary format. */
    record Totals(long rows, long bytes) implements Serializable {}

    /** A compiled statement that makes one row of another, both in the binary format. */
    interface Projection {
        /** Writes the result to a buffer that is reused, and returns its size. */
        int evaluate(byte[] row);

        byte[] bytesOf(byte[] row);
    }

    /** What is done with an engine, in another JVM. */
    interface Job<T> extends Serializable {
        T with(Contender contender) throws Exception;
    }

    /** Does a job in a new JVM, so that no engine runs on another's garbage or compiled code. */
    static <T> T run(String engine, int threads, Job<T> job) {
        boolean isSpark = engine.equals(SPARK);
        return (isSpark ? Jvm.forSpark() : Jvm.forSinter()).call(() -> {
            try (Contender contender = isSpark ? new SparkContender(threads) : new SinterContender(engine, threads)) {
                return job.with(contender);
            }
        });
    }

    void register(String table, Path path);

    /** Runs a statement that gives no rows. */
    void execute(String sql);

    /** Writes every row of a query in the binary format, on the thread that computes it, and drops it. */
    Totals drain(String sql);

    Answer answer(String sql);

    /** Declares the columns of the table {@code input}. */
    void declareInput(String ddl);

    /** Compiles a select list over {@code input}. */
    Projection project(String sql);

    @Override
    void close();
}
