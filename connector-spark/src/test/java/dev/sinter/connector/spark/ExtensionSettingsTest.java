package dev.sinter.connector.spark;

import static dev.sinter.connector.spark.ExtendedSpark.assertAsSpark;
import static dev.sinter.connector.spark.ExtendedSpark.assertRuns;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.ForeachPartitionFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.classic.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every statement under settings that change Spark's plans, and the tables and jobs that take longer to set up. */
@Tag("spark")
@Timeout(600)
class ExtensionSettingsTest {
    private static final Map<Integer, List<String>> FIRST_ATTEMPTS = new ConcurrentHashMap<>();

    @TempDir
    static Path folder;

    private static ExtendedSpark local;

    @BeforeAll
    static void start() {
        local = new ExtendedSpark(folder, "orc", "parquet");
    }

    @AfterAll
    static void stop() {
        local.close();
    }

    static Stream<ExtendedSpark.Case> cases() {
        return ExtendedSpark.cases();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesSparksAnswerFromOrc(ExtendedSpark.Case statement) {
        assertRuns(assertAsSpark(local.newSession("orc"), statement.sql()), statement.operators());
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesSparksAnswerAdaptivelyWithoutBroadcastsOrAnsiMode(ExtendedSpark.Case statement) {
        SparkSession spark = local.newSession("parquet");
        spark.conf().set("spark.sql.adaptive.enabled", "true");
        spark.conf().set("spark.sql.autoBroadcastJoinThreshold", "-1");
        spark.conf().set("spark.sql.ansi.enabled", "false");
        spark.conf().set("spark.sinter.backend", "janino");
        assertAsSpark(spark, statement.sql());
    }

    @ParameterizedTest
    @ValueSource(strings = {"orc", "parquet"})
    void readsTablesThatHaveBucketsDefaultsAndNewColumns(String format) {
        SparkSession spark = local.newSession(format);
        spark.sql("CREATE TABLE buckets USING " + format
                + " CLUSTERED BY (k) SORTED BY (k) INTO 3 BUCKETS AS SELECT id, k FROM facts WHERE id < 200");
        String join = "SELECT /*+ MERGE(a) */ a.id, b.id FROM buckets a JOIN buckets b ON a.k = b.k";
        assertRuns(assertAsSpark(spark, join), List.of("SortMergeJoin"));

        spark.sql("CREATE TABLE grown (id INT, c CHAR(3), v VARCHAR(3)) USING " + format);
        spark.sql("INSERT INTO grown VALUES (1, 'a', 'b ')");
        spark.sql("ALTER TABLE grown ADD COLUMNS (added STRUCT<a: INT>, filled INT DEFAULT 7)");
        assertRuns(assertAsSpark(spark, "SELECT ID, added.a FROM grown"), List.of("Scan"));
        assertAsSpark(spark, "SELECT c, v, c = 'a' FROM grown");
        assertAsSpark(spark, "SELECT filled FROM grown");
    }

    @Test
    void readsHivesColumnsByPosition() {
        SparkSession spark = local.newSession("orc");
        String path = folder.resolve("hive").toString();
        spark.sql("SELECT 1 AS _col0, 2 AS _col1, named_struct('x', 3, 'y', 4) AS _col2")
                .write()
                .orc(path);
        spark.read().schema("a INT, b INT, c STRUCT<x: INT, y: INT>").orc(path).createOrReplaceTempView("hive");
        assertRuns(assertAsSpark(spark, "SELECT b, c.y FROM hive"), List.of("Scan"));
    }

    @Test
    void keepsTheModeAndZoneOfAView() {
        SparkSession spark = local.newSession("orc");
        spark.conf().set("spark.sql.ansi.enabled", "false");
        spark.sql(
                "CREATE VIEW lenient AS SELECT int(digits) AS n, 1 / k AS q, size(items) AS c, hour(ts) AS h FROM facts");
        spark.conf().set("spark.sql.ansi.enabled", "true");
        spark.conf().set("spark.sql.session.timeZone", "Asia/Tokyo");
        assertRuns(assertAsSpark(spark, "SELECT n, q, c FROM lenient"), List.of("Project"));
        assertAsSpark(spark, "SELECT h FROM lenient");
    }

    /** Without whole-stage code, Spark's operators compare their subqueries on the executors. */
    @Test
    void servesTheSubqueriesOfSparksOperators() {
        SparkSession spark = local.newSession("orc");
        spark.conf().set("spark.sql.codegen.wholeStage", "false");
        assertAsSpark(
                spark, "SELECT upper(s), id + (SELECT max(ref) FROM dims), id + (SELECT max(k) FROM facts) FROM facts");
    }

    @Test
    void feedsWritesAndCaches() {
        SparkSession spark = local.newSession("parquet");
        spark.conf().set("spark.sql.adaptive.enabled", "true");
        spark.sql(
                "CREATE TABLE joined USING parquet PARTITIONED BY (k) AS SELECT /*+ MERGE(d) */ f.id, f.k FROM facts f JOIN dims d ON f.k = d.k");
        spark.sql("CACHE TABLE cached AS SELECT f.id, f.k FROM facts f JOIN dims d ON f.k = d.k");
        assertEquals(
                0,
                spark.sql("(FROM joined EXCEPT ALL FROM cached) UNION ALL (FROM cached EXCEPT ALL FROM joined)")
                        .count());
        assertAsSpark(spark, "SELECT k, sum(id) FROM cached GROUP BY k");
    }

    @Test
    void failsAsSparkDoesOnAFileThatHasVanished() throws IOException {
        SparkSession spark = local.newSession("orc");
        Path path = folder.resolve("vanishing");
        spark.range(0, 9, 1, 1).write().orc(path.toString());
        spark.read().orc(path.toString()).createOrReplaceTempView("vanishing");
        try (Stream<Path> files = Files.list(path)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        assertRuns(assertAsSpark(spark, "SELECT id FROM vanishing"), List.of("Scan"));
    }

    @Test
    void givesARetriedTaskTheSameRowsAndClosesItsFiles() {
        SparkSession spark = local.newSession("orc");
        Dataset<Row> facts = spark.read().orc("watched:" + folder.resolve("warehouse/orc.db/facts"));
        facts.selectExpr("id", "rand()", "explode(items)").foreachPartition((ForeachPartitionFunction<Row>) rows -> {
            List<String> seen = new ArrayList<>();
            while (seen.size() < 100 && rows.hasNext()) {
                seen.add(rows.next().json());
            }
            // The first attempt fails here, as it finds nothing to equal.
            assertEquals(FIRST_ATTEMPTS.putIfAbsent(TaskContext.getPartitionId(), seen), seen);
        });
        assertEquals(0, WatchedFileSystem.OPEN_FILES.get());
    }
}
