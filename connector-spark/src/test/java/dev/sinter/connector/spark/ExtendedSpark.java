package dev.sinter.connector.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.classic.SparkSession;

/** A local Spark with the extension, which compares what Sinter gives with what Spark alone does. */
final class ExtendedSpark implements AutoCloseable {
    /** A line of {@code statements.sql}. */
    record Case(boolean quick, List<String> operators, String sql) {
        @Override
        public String toString() {
            return sql;
        }
    }

    private final SparkSession first;

    /** Starts Spark, with the tables of {@code tables.sql} in a database for each format. */
    ExtendedSpark(Path folder, String... formats) {
        first = SparkSession.builder()
                .master("local[2,2]")
                .config("spark.ui.enabled", "false")
                .config("spark.sql.extensions", SinterExtension.class.getName())
                .config("spark.sql.shuffle.partitions", "2")
                .config("spark.sql.adaptive.enabled", "false")
                .config("spark.sql.session.timeZone", "Europe/Paris")
                .config("spark.sql.files.maxPartitionBytes", "20000")
                .config("spark.sql.files.openCostInBytes", "1")
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .config("spark.hadoop.fs.watched.impl", WatchedFileSystem.class.getName())
                .getOrCreate();
        for (String format : formats) {
            first.sql("CREATE DATABASE " + format);
            first.sql("USE " + format);
            Stream.of(resource("tables.sql").replace("${format}", format).split(";\n"))
                    .forEach(first::sql);
        }
    }

    SparkSession newSession(String format) {
        SparkSession session = first.newSession();
        SparkSession.setActiveSession(session);
        session.sql("USE " + format);
        return session;
    }

    static Stream<Case> cases() {
        return resource("statements.sql")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("--"))
                .map(line -> line.split(":", 2))
                .map(parts -> new Case(
                        parts[0].startsWith("*"),
                        Stream.of(parts[0].split("[* ]+"))
                                .filter(name -> !name.isEmpty())
                                .toList(),
                        parts[1].strip()));
    }

    private static String resource(String name) {
        try (InputStream text = ExtendedSpark.class.getResourceAsStream("/extension/" + name)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Asserts that a statement gives Spark's rows or error, and returns the report of what Sinter ran. */
    static String assertAsSpark(SparkSession spark, String sql) {
        boolean ordered = sql.matches(".*ORDER BY [^)]*");
        spark.conf().set("spark.sinter.enabled", "false");
        List<String> expected = outcome(spark.sql(sql), ordered);
        spark.conf().unset("spark.sinter.enabled");
        Dataset<Row> query = spark.sql(sql);
        List<String> actual = outcome(query, ordered);
        String report = SinterExtension.explain(query);
        assertFalse(report.contains("a fault in Sinter"), report);
        for (int row = 0; row < Math.min(expected.size(), actual.size()); row++) {
            assertEquals(expected.get(row), actual.get(row), report);
        }
        assertEquals(expected.size(), actual.size(), report);
        return report;
    }

    static void assertRuns(String report, List<String> operators) {
        for (String operator : operators) {
            assertTrue(report.lines().anyMatch(line -> line.matches(" *Sinter:.* " + operator + "(,.*)?")), report);
        }
    }

    private static List<String> outcome(Dataset<Row> query, boolean ordered) {
        try {
            Stream<String> rows = query.collectAsList().stream().map(Row::json);
            return (ordered ? rows : rows.sorted()).toList();
        } catch (Exception error) {
            return List.of(
                    error.getClass().getName(),
                    String.valueOf(error instanceof SparkThrowable named ? named.getCondition() : error));
        }
    }

    @Override
    public void close() {
        first.stop();
        SparkSession.clearActiveSession();
    }
}
