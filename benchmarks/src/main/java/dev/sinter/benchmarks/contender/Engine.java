package dev.sinter.benchmarks.contender;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/** The engines that can be measured, in the order in which tables show them. */
public enum Engine {
    SPARK,
    /** Spark with Sinter's extension. */
    EXTENSION,
    DUCKDB,
    BYTEBUDDY,
    JANINO;

    /** Sinter, on each of its backends. */
    public static final List<Engine> BACKENDS = List.of(BYTEBUDDY, JANINO);

    /** What is done with an engine, in another JVM. */
    public interface Job<T> extends Serializable {
        T with(Contender contender) throws Exception;
    }

    /** Does a job in a new JVM, so that no engine runs on another's garbage or compiled code. */
    public <T> T run(int threads, Job<T> job) {
        return jvm().call(() -> {
            try (Contender contender = start(threads)) {
                return job.with(contender);
            }
        });
    }

    private Jvm jvm() {
        return switch (this) {
            case SPARK, EXTENSION -> Jvm.forSpark();
            case DUCKDB -> Jvm.forDuckDb();
            case BYTEBUDDY, JANINO -> Jvm.forSinter();
        };
    }

    private Contender start(int threads) {
        return switch (this) {
            case SPARK, EXTENSION -> new SparkContender(threads, this == EXTENSION);
            case DUCKDB -> new DuckDbContender(threads);
            case BYTEBUDDY, JANINO -> new SinterContender(toString(), threads);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
