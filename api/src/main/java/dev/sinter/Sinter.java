package dev.sinter;

import dev.sinter.internal.EngineProvider;
import java.nio.file.Path;

/**
 * Compiles and runs Spark SQL in this process. It is thread-safe, and its settings never change. Only Sinter implements
 * this interface.
 *
 * <pre>{@code
 * try (Sinter sinter = Sinter.create()) {
 *     sinter.register("orders", Path.of("orders.orc"));
 *     List<Row> rows = sinter.sql("SELECT id, explode(items) FROM orders").execute().toList();
 * }
 * }</pre>
 */
public interface Sinter extends AutoCloseable {
    /** Returns a {@code Sinter} with the default settings. */
    static Sinter create() {
        return builder().build();
    }

    /** Returns a builder, which starts from the default settings. */
    static Builder builder() {
        return EngineProvider.find().newBuilder();
    }

    /** Makes an ORC file, or a folder of them, a table. It replaces any table of that name. */
    void register(String name, Path path);

    /** Compiles one statement, or finds it in the cache. */
    Query sql(String statement);

    /** Compiles a plan that was built with the fluent API, or finds an equal one in the cache. */
    Query compile(Plan plan);

    /** Returns a {@code Sinter} with one setting changed. It shares this one's tables, cache and threads. */
    Sinter with(String key, String value);

    /** Returns the value of a setting. */
    String setting(String key);

    /** Returns how the cache of compiled statements has fared. */
    CacheStatistics cacheStatistics();

    /** Cancels every run and ends every thread, of this {@code Sinter} and of all that share them. */
    @Override
    void close();

    /** Chooses a {@code Sinter}'s settings and guards. No statement can change a guard. */
    interface Builder {
        /** Chooses the backend: {@code "bytebuddy"}, the default when present, or {@code "janino"}. */
        Builder backend(String name);

        /** Sets how many threads one query may use. The default is the number of processors. */
        Builder threads(int count);

        /** Changes a setting, such as {@code spark.sql.ansi.enabled}. An unknown key is refused. */
        Builder set(String key, String value);

        /** Sets how many bytes one query may hold for grouping, joining and sorting. The default is half the heap. */
        Builder memoryBudget(long bytes);

        /** Lets SQL text name files, as in {@code FROM orc.`/data/orders`}. By default it reaches only tables. */
        Builder allowPaths(boolean allowed);

        /** Writes every generated class, and any source that it was compiled from, under a folder. */
        Builder dumpCode(Path folder);

        /** Returns the {@code Sinter}. It starts no thread until a query runs. */
        Sinter build();
    }
}
