package dev.sinter.it;

import dev.sinter.Sinter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the tests share. They run in the folder of this module. */
public final class Fixtures {
    public static final List<String> BACKENDS = List.of("bytebuddy", "janino");

    public static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();
    public static final Path CONFORMANCE =
            Path.of("src/test/resources/conformance").toAbsolutePath();
    public static final Path TABLES = CONFORMANCE.resolve("tables");
    /** The same rows in several files a table, so that threads have something to merge. */
    public static final Path TABLES_IN_PARTS = CONFORMANCE.resolve("tables-in-parts");

    /** Tables as they lie on disk, in {@code layouts}, and Spark's answers on them, in {@code cases}. */
    public static final Path ORC = Path.of("src/test/resources/orc").toAbsolutePath();

    /** The command's options for budgets so small that ordinary statements are split into many methods and classes. */
    public static final List<String> TINY_BUDGETS =
            List.of("--set=sinter.codegen.methodBytes=200", "--set=sinter.codegen.classConstants=150");

    /** Its option for a pool so small that every operator that keeps rows spills them. */
    public static final String TINY_POOL = "--memory=1";

    /** Its option for computing all that it can over vectors, and not only very wide rows. */
    public static final String VECTORS = "--set=sinter.codegen.vectorize=ALWAYS";

    public static final String NO_OPTIMIZER = "--set=sinter.optimizer.enabled=false";

    private Fixtures() {}

    /** Returns a {@code Sinter} on this backend that has the conformance tables. */
    public static Sinter sinter(String backend) {
        return withTables(Sinter.builder().backend(backend));
    }

    /** Builds a {@code Sinter} that has the conformance tables. */
    public static Sinter withTables(Sinter.Builder builder) {
        Sinter sinter = builder.build();
        files(TABLES).forEach(table -> sinter.register(stem(table), table));
        return sinter;
    }

    /** Returns what a folder holds, by name. */
    public static List<Path> files(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a file's name without its extension. */
    public static String stem(Path file) {
        return file.getFileName().toString().replaceFirst("\\.\\w+$", "");
    }
}
