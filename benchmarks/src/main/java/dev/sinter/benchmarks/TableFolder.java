package dev.sinter.benchmarks;

import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.contender.SparkContender;
import dev.sinter.benchmarks.workload.Table;
import dev.sinter.benchmarks.workload.TemporaryFolder;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The folder of a benchmark's tables, which Spark writes once for every engine to read. */
final class TableFolder implements AutoCloseable {
    /** A table in one format, and how Spark makes its rows. */
    record Stored(String name, String format, String location, Rows rows) implements Serializable {
        Path path() {
            return Path.of(location);
        }

        private boolean isMissing() {
            return !Files.exists(path().resolve("_SUCCESS"));
        }
    }

    interface Rows extends Serializable {
        /** Prepares Spark to write a table, and returns the query of its rows. */
        String queryIn(SparkContender spark);
    }

    private final TemporaryFolder temporary = TemporaryFolder.create();
    private final Path root;

    /** Uses the folder that is to be kept, or else a temporary one. */
    TableFolder(@Nullable Path kept) throws IOException {
        root = (kept != null ? kept : temporary.path()).toAbsolutePath();
    }

    Stored table(String name, String format, Rows rows) {
        return new Stored(name, format, root.resolve(format).resolve(name).toString(), rows);
    }

    Stored table(Table table, String format, double scale) {
        return table(table.sqlName(), format, spark -> {
            // One row of the big arrays is large enough for a batch.
            spark.execute("SET spark.sql.orc.columnarWriterBatchSize=" + (table == Table.BIG_ARRAYS ? 1 : 1024));
            return table.scaled(scale);
        });
    }

    /** Returns a path that closing deletes, even if the tables are kept. */
    Path scratch() {
        return temporary.path().resolve("scratch");
    }

    static void writeMissing(List<Stored> tables) {
        if (tables.stream().noneMatch(Stored::isMissing)) {
            return;
        }
        Engine.SPARK.<Boolean>run(2, contender -> {
            SparkContender spark = (SparkContender) contender;
            for (Stored table : tables) {
                if (table.isMissing()) {
                    System.err.println("Spark is writing " + table.path() + ".");
                    spark.write(table.rows().queryIn(spark), table.format(), table.path());
                    deleteChecksums(table.path());
                }
            }
            return true;
        });
    }

    /** Only Spark would spend time on verifying them. */
    private static void deleteChecksums(Path table) throws IOException {
        try (DirectoryStream<Path> checksums = Files.newDirectoryStream(table, "*.crc")) {
            for (Path file : checksums) {
                Files.delete(file);
            }
        }
    }

    @Override
    public void close() throws IOException {
        temporary.close();
    }
}
