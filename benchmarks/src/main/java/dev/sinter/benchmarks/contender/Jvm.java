package dev.sinter.benchmarks.contender;

import dev.sinter.benchmarks.workload.TemporaryFolder;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a task in a new JVM. The task and its result are serialized. */
public final class Jvm {
    /** The folder of this module. */
    public static final Path MODULE = Path.of(System.getProperty("sinter.benchmarks", "benchmarks"));
    /** The jars of Sinter and of the benchmarks. */
    public static final Path LIB = MODULE.resolve("target/lib");
    /** The jars of Spark, but for the few that Sinter has too. */
    public static final Path SPARK_LIB = MODULE.resolve("target/spark");
    /** The jars of TPC-H's generator, of its queries, and of DuckDB. */
    public static final Path TPCH_LIB = MODULE.resolve("target/tpch");

    private static final List<String> COMMON_OPTIONS =
            List.of("-Xmx6g", "-Dfile.encoding=UTF-8", "-Duser.timezone=UTC");

    public interface Task<T> extends Serializable {
        T call() throws Exception;
    }

    private final String classPath;
    private final List<String> options;

    private Jvm(String classPath, String... options) {
        this.classPath = classPath;
        this.options = List.of(options);
    }

    public static Jvm forSinter(String... options) {
        return new Jvm(LIB + "/*", options);
    }

    static Jvm forSpark() {
        return new Jvm(
                String.join(File.pathSeparator, SPARK_LIB + "/*", TPCH_LIB + "/generator.jar", LIB + "/*"),
                "@" + MODULE + "/spark.options");
    }

    static Jvm forDuckDb() {
        return new Jvm(TPCH_LIB + "/duckdb.jar" + File.pathSeparator + LIB + "/*");
    }

    @SuppressWarnings("unchecked") // The file holds what the task returned.
    public <T> T call(Task<T> task) {
        try (TemporaryFolder folder = TemporaryFolder.create()) {
            Path file = folder.path().resolve("task");
            write(task, file);
            List<String> command = new ArrayList<>();
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(COMMON_OPTIONS);
            command.addAll(options);
            command.addAll(List.of(
                    "-Djava.io.tmpdir=" + folder.path(), "-cp", classPath, Jvm.class.getName(), file.toString()));
            runToEnd(new ProcessBuilder(command).inheritIO());
            return (T) read(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (ClassNotFoundException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Starts a process, and waits for it to succeed. */
    public static void runToEnd(ProcessBuilder process) {
        try {
            int status = process.start().waitFor();
            if (status != 0) {
                throw new IllegalStateException(
                        "A benchmark's JVM ended with status " + status + ". Its error is above.");
            }
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Replaces the task in a file with its result. */
    public static void main(String[] arguments) throws Exception {
        Path file = Path.of(arguments[0]);
        write(((Task<?>) read(file)).call(), file);
    }

    private static void write(Object value, Path file) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeObject(value);
        }
    }

    private static Object read(Path file) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            return in.readObject();
        }
    }
}
