package dev.sinter;

import dev.sinter.internal.Services;
import dev.sinter.types.StructType;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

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
        return Services.create(Builder.class);
    }

    /**
     * Makes a file, a folder or a glob a table. The ending of the first file chooses the format, and one that no format
     * owns means ORC. It replaces any table of that name.
     */
    default void register(String name, Path path) {
        register(name, path, Map.of());
    }

    /** Does as {@link #register(String, Path)}, with options of the format, such as {@code sep} or {@code dateFormat}. */
    void register(String name, Path path, Map<String, String> options);

    /**
     * Makes a copy of some rows a table. A row is a {@link Map}, a record, a {@link Row}, an {@code Object[]} or a {@link
     * List}, as {@link Evaluator} describes. It replaces any table of that name.
     */
    void register(String name, StructType schema, Iterable<?> rows);

    /** Makes a copy of some records a table, with the schema that {@link StructType#ofRecord} gives. */
    default <R extends Record> void register(String name, Class<R> type, Iterable<? extends R> rows) {
        register(name, StructType.ofRecord(type), rows);
    }

    /** Compiles one statement, or finds it in the cache. */
    Query sql(String statement);

    /**
     * Runs each statement of a script to its end, and drops the rows of its queries. An error is placed in the script.
     *
     * @return the {@code Sinter} with the settings, variables and current database that the script has left
     */
    default Sinter run(String script) {
        Sinter sinter = this;
        for (Script.Statement statement : Script.split(script)) {
            try {
                Query query = sinter.sql(statement.text());
                query.forEachReusedRow(row -> {});
                sinter = query.successor();
            } catch (SinterException error) {
                throw statement.placed(error, script);
            }
        }
        return sinter;
    }

    /** Compiles a plan that was built with the fluent API, or finds an equal one in the cache. */
    Query compile(Plan plan);

    /** Compiles a row-wise statement over {@code input}, whose columns are given as in {@code id BIGINT, tag STRING}. */
    default Transform transform(String inputSchema, String statement) {
        return transform(StructType.parse(inputSchema), statement);
    }

    /** Compiles a row-wise statement over the table {@code input}, or finds it in the cache. */
    Transform transform(StructType inputSchema, String statement);

    /** Compiles a row-wise plan over {@code Plan.table("input")}, or finds an equal one in the cache. */
    Transform transform(StructType inputSchema, Plan plan);

    /** Compiles one expression over a row, for {@link Evaluator#value}. */
    Transform expression(StructType inputSchema, String expression);

    /** Compiles one expression over a row, for {@link Evaluator#value}. */
    Transform expression(StructType inputSchema, Expression expression);

    /** Compiles a condition on a row, for {@link Evaluator#test}. */
    Transform predicate(StructType inputSchema, String condition);

    /** Compiles a condition on a row, for {@link Evaluator#test}. */
    Transform predicate(StructType inputSchema, Expression condition);

    /** Checks a query without generating code or reading rows. Returns its schema, or throws its error. */
    StructType validate(String query);

    /** Checks a plan without generating code or reading rows. Returns its schema, or throws its error. */
    StructType validate(Plan plan);

    /** Checks a statement as {@link #transform} would, without generating code. Returns its schema, or throws its error. */
    StructType validate(StructType inputSchema, String statement);

    /** Checks a plan as {@link #transform} would, without generating code. Returns its schema, or throws its error. */
    StructType validate(StructType inputSchema, Plan plan);

    /**
     * Returns a row over the remaining bytes of a buffer, on or off the heap, that are laid out as Spark's {@code
     * UnsafeRow}. Every offset and length is checked first. The bytes are not copied, and must not change while it is used.
     */
    Row wrap(StructType schema, ByteBuffer bytes);

    /**
     * Returns a {@code Sinter} whose statements have these values for their {@code :name} parameters. A value has the type
     * that its literal would have, and may be a list, a map or a record too. Code is compiled once for each set of types.
     */
    Sinter withParameters(Map<String, ?> values);

    /** As {@link #withParameters(Map)}, for {@code ?} parameters in the order of the text. */
    Sinter withParameters(List<?> values);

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

        /**
         * Sets how many threads the queries share, and how many one of them uses at most, counting the thread that waits
         * for it. The default is the number of processors.
         */
        Builder threads(int count);

        /**
         * Changes a setting, such as {@code spark.sql.ansi.enabled}, or sets a variable for <code>${key}</code>. A key of
         * Spark's that would change answers is followed or refused, and so is a near miss of one.
         */
        Builder set(String key, String value);

        /**
         * Sets how many bytes all running queries may hold together. Groups, joins, sorts, windows and common tables
         * spill to disk beyond that. It also bounds each call of an evaluator. The default is nearly half the heap.
         */
        Builder memoryBudget(long bytes);

        /** Sets the folder within which queries spill. The default is the JVM's temporary folder. */
        Builder spillFolder(Path folder);

        /**
         * Sets how many bytes the spill files may take together. With 0, a query that would spill fails. The default is
         * nine tenths of the space that is free.
         */
        Builder spillLimit(long bytes);

        /** Lets SQL text name files, as in {@code FROM orc.`/data/orders`}. By default it reaches only tables. */
        Builder allowPaths(boolean allowed);

        /** Lets SQL text name only the files in these folders. A link or a {@code ..} that leads out of them is refused. */
        Builder allowPaths(Collection<Path> folders);

        /** Lets statements change the catalog and write files. By default they only read. */
        Builder allowChanges(boolean allowed);

        /**
         * Lets statements call only these built-in functions, and those given to {@link #function}. Operators, casts and
         * {@code CASE} are always allowed; {@code LIKE}, {@code RLIKE} and {@code range} count as functions.
         */
        Builder allowFunctions(Collection<String> names);

        /**
         * Stops any run of a query, or call of an evaluator, that lasts longer than this, waiting for its reader included.
         * By default none is.
         */
        Builder timeout(Duration limit);

        /** Adds a function of the application's own. It replaces any of the same name. */
        Builder function(UserFunction function);

        /**
         * Says how to read the objects of a class, and of its subclasses, as rows and structs. The accessor is given an
         * object and the name of a field as the schema spells it, and returns the field's value or null. It is called from
         * many threads at once. Of two that suit a class, the earlier is used.
         */
        <T> Builder accessor(Class<T> type, BiFunction<? super T, String, ? extends @Nullable Object> accessor);

        /** Writes every generated class, and any source that it was compiled from, under a folder. */
        Builder dumpCode(Path folder);

        /** Returns the {@code Sinter}. It starts no thread until a query runs. */
        Sinter build();
    }
}
