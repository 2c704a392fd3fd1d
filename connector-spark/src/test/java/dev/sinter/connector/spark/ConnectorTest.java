package dev.sinter.connector.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.ForeachPartitionFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the connector with Spark's own ORC source, in one local session that tries each task twice. */
@Timeout(300)
class ConnectorTest {
    private static final String BACKEND = "spark.sinter.backend";
    private static final String ANSI = "spark.sql.ansi.enabled";
    private static final String ZONE = "spark.sql.session.timeZone";
    private static final List<String> BACKENDS = List.of("bytebuddy", "janino");
    private static final Map<Integer, List<String>> FIRST_ATTEMPTS = new ConcurrentHashMap<>();
    private static final CountDownLatch READING = new CountDownLatch(1);

    @TempDir
    static Path folder;

    private static SparkSession spark;
    private static String orders;
    private static String types;

    @BeforeAll
    static void start() {
        spark = SparkSession.builder()
                .master("local[2,2]")
                .config("spark.ui.enabled", "false")
                .config("spark.sql.shuffle.partitions", "2")
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .config("spark.hadoop.fs.watched.impl", WatchedFileSystem.class.getName())
                .getOrCreate();
        orders = Orders.write(spark, folder);
        types = folder.resolve("types").toString();
        spark.sql("""
                        SELECT * FROM VALUES
                          (true, 1Y, 2S, 3, 1.1F, double('NaN'), 1.25, 123456789012345678901234.5BD, 'é${x}', X'00ff',
                           DATE '1500-03-01', TIMESTAMP '2024-10-27 00:30:00.000001Z', TIMESTAMP_NTZ '2024-03-31 02:30:00',
                           INTERVAL '1-2' YEAR TO MONTH, INTERVAL '3 04' DAY TO HOUR, 'a b'),
                          (false, -1Y, -2S, -3, -2.5F, 1e300, -0.01, -1BD, '', X'',
                           DATE '2024-02-29', TIMESTAMP '2024-10-27 01:30:00Z', TIMESTAMP_NTZ '1999-01-01 00:00:00',
                           INTERVAL '-0-1' YEAR TO MONTH, INTERVAL '-0 01' DAY TO HOUR, 'c:d'),
                          (NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL)
                          AS t(b, y, h, i, f, d, n, w, s, x, day, ts, ntz, ym, dt, part)""").write().partitionBy("part").orc(types);
    }

    @AfterEach
    void resetSettings() {
        List.of(BACKEND, ANSI, ZONE).forEach(spark.conf()::unset);
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    private static Dataset<Row> sinter(String path) {
        return spark.read().format("sinter").load(path);
    }

    private static Dataset<Row> sinter(String path, String statement) {
        return spark.read().format("sinter").option("sql", statement).load(path);
    }

    private static Dataset<Row> over(Dataset<Row> input, String statement) {
        input.createOrReplaceTempView("input");
        return spark.sql(statement);
    }

    private static List<String> rows(Dataset<Row> dataset) {
        return dataset.selectExpr("string(struct(*))").collectAsList().stream()
                .map(row -> row.getString(0))
                .sorted()
                .toList();
    }

    private static String plan(Dataset<Row> dataset) {
        return dataset.queryExecution().executedPlan().toString();
    }

    private static SparkException assertFails(String condition, Executable action) {
        SparkException error = assertThrows(SparkException.class, action);
        assertEquals(condition, error.getCondition(), error.getMessage());
        return error;
    }

    private static void assertReadsAsSpark(String path, String statement) {
        Dataset<Row> expected = over(spark.read().orc(path), statement);
        List<String> rows = rows(expected);
        assertFalse(rows.isEmpty());
        for (String backend : BACKENDS) {
            spark.conf().set(BACKEND, backend);
            Dataset<Row> actual = over(sinter(path), statement);
            assertEquals(expected.schema().catalogString(), actual.schema().catalogString());
            assertEquals(rows, rows(actual));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM input",
                "SELECT count(*) FROM input",
                "SELECT id, address.geo.lat, address IS NULL, address.geo IS NULL FROM input",
                "SELECT id, items.sku, get(items, 1).quantity, attributes['k'].y FROM input",
                "SELECT id, e.price FROM input LATERAL VIEW OUTER explode(items) AS e",
                "SELECT ID FROM input WHERE ADDRESS.CITY = 'city-3' OR NOT (address.geo.lat > 10 AND id <> 85)",
                "SELECT id FROM input WHERE `odd.name` IN ('it\\'s\\\\7', NULL) AND id % 2 = 1",
                "SELECT id FROM input WHERE `odd.name` LIKE '%9' AND address.street LIKE 'a%' AND items IS NOT NULL",
                "SELECT count(*) FROM input WHERE address.city <=> NULL AND id BETWEEN 2500 AND 3500",
                "SELECT count(*) FROM (SELECT id FROM input WHERE id > 2990 LIMIT 25)",
                "SELECT a.id, b.address.city FROM input a JOIN input b ON a.id = b.id + 1 WHERE a.id < 9"
            })
    void readsNestedDataAsSparkDoes(String statement) {
        assertReadsAsSpark(orders, statement);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "true",
                "b AND y = 1 AND h = 2 AND i = 3 AND f = 1.1F AND d = double('NaN') AND n = 1.25 AND w > 1e20BD",
                "s > '' AND x = X'00ff' AND day = DATE '1500-03-01' AND ntz = TIMESTAMP_NTZ '2024-03-31 02:30:00'",
                "ts = TIMESTAMP '2024-10-27 01:30:00Z' AND part = 'c:d' AND ym < INTERVAL '0' MONTH",
                "part IS NULL OR d < double('Infinity')"
            })
    void readsAndFiltersEveryTypeAsSparkDoes(String condition) {
        spark.conf().set(ZONE, "Europe/Paris");
        assertReadsAsSpark(types, "SELECT * FROM input WHERE " + condition);
    }

    @Test
    void padsCharColumnsWhetherOrNotTheFilterIsPushed() throws IOException {
        Path file = folder.resolve("chars.orc");
        var schema = TypeDescription.fromString("struct<c:char(4)>");
        var options = OrcFile.writerOptions(new Configuration());
        try (var writer =
                OrcFile.createWriter(new org.apache.hadoop.fs.Path(file.toUri()), options.setSchema(schema))) {
            var batch = schema.createRowBatch();
            ((BytesColumnVector) batch.cols[0]).setVal(batch.size++, new byte[] {'a', 'b'});
            writer.addRowBatch(batch);
        }
        assertEquals("ab  ", sinter(file.toString()).where("c = 'ab'").head().getString(0));
        assertEquals(1, sinter(file.toString()).where("c = 'ab' OR hash(c) = 0").count());
    }

    @Test
    void pushesDownFieldsFiltersAndLimits() {
        spark.conf().set("spark.sql.maxMetadataStringLength", "10000");
        Dataset<Row> pruned = over(sinter(orders), "SELECT items.sku FROM input WHERE address.city = 'city-1' LIMIT 3");
        String plan = plan(pruned);
        assertTrue(plan.contains("Limit 3 <- "), plan);
        assertTrue(plan.contains("address:struct<city:string>,items:array<struct<sku:string>>"), plan);
        assertFalse(plan.contains("+- Filter"), plan);
        assertEquals(3, pruned.collectAsList().size());
    }

    @Test
    void makesPartitionsOfTheStripesThatMayMatch() {
        assertEquals(2, sinter(orders).rdd().getNumPartitions());
        assertEquals(0, sinter(orders).where("id < 0").rdd().getNumPartitions());
        spark.conf().set("spark.sql.files.maxPartitionBytes", "1");
        try {
            assertEquals(6, sinter(orders).rdd().getNumPartitions());
            assertEquals(1, sinter(orders).where("id = 17").rdd().getNumPartitions());
        } finally {
            spark.conf().unset("spark.sql.files.maxPartitionBytes");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT id, address.city, inline(items) FROM input WHERE size(items) > 1; -- lines",
                "SELECT id, aggregate(filter(items, e -> e.quantity > 1), 0D, (a, e) -> a + e.price) AS sum FROM input",
                "SELECT `odd.name`, struct(address, attributes) AS both FROM input WHERE id % 100 = 1"
            })
    void runsAStatementInTheScanAndOverAnyDataset(String statement) {
        List<String> expected = rows(over(spark.read().orc(orders), statement));
        for (String backend : BACKENDS) {
            spark.conf().set(BACKEND, backend);
            assertEquals(expected, rows(sinter(orders, statement)));
            assertEquals(expected, rows(SinterDatasets.transform(spark.read().orc(orders), statement)));
        }
    }

    @Test
    void prunesAndFiltersThroughTheStatementOfATable() {
        spark.sql("CREATE TABLE lines USING sinter OPTIONS (path '" + orders
                + "', sql 'SELECT id, address, explode(items) AS item FROM input')");
        String total = "SELECT item.sku, sum(item.quantity) FROM %s WHERE id >= 100 GROUP BY 1";
        Dataset<Row> actual = spark.sql(total.formatted("lines"));
        assertFalse(plan(actual).contains("price"), plan(actual));
        assertEquals(
                rows(over(spark.read().orc(orders), total.formatted("(SELECT id, explode(items) AS item FROM input)"))),
                rows(actual));
    }

    @Test
    void transformsDatasetsOfEveryTypeAndStreams() throws Exception {
        Dataset<Row> everyType = spark.read().orc(types).selectExpr("*", "array(w, NULL) AS ws", "array(NULL) AS vs");
        assertEquals(rows(everyType), rows(SinterDatasets.transform(everyType, "SELECT * FROM input")));
        Dataset<Row> stream = spark.readStream().schema("id BIGINT").orc(orders);
        StreamingQuery query = SinterDatasets.transform(stream, "SELECT -id AS n FROM input WHERE id = 7")
                .writeStream()
                .format("memory")
                .queryName("streamed")
                .start();
        query.processAllAvailable();
        query.stop();
        assertEquals(List.of("{-7}"), rows(spark.table("streamed")));
    }

    @Test
    void followsTheSessionsSettingsAndKeepsConditions() {
        String division = "SELECT\n1 / (id - 4000) AS q FROM input WHERE id = 4000";
        String message = assertFails("DIVIDE_BY_ZERO", () -> rows(sinter(orders, division)))
                .getMessage();
        assertTrue(message.contains("line 2"), message);
        assertFails("DIVIDE_BY_ZERO", () -> rows(SinterDatasets.transform(sinter(orders), division)));
        spark.conf().set(ANSI, "false");
        spark.conf().set(ZONE, "Asia/Tokyo");
        String statement = "SELECT 1 / (id - 1) AS q, hour(timestamp_seconds(id)) AS h FROM input WHERE id = 1";
        List<String> expected = List.of("{null, 9}");
        assertEquals(expected, rows(sinter(orders, statement)));
        assertEquals(expected, rows(SinterDatasets.transform(sinter(orders), statement)));
    }

    @Test
    void refusesOnTheDriver() throws IOException {
        assertFails("NOT_ROW_WISE", () -> sinter(orders, "SELECT count(*) FROM input"));
        assertFails("NOT_ROW_WISE", () -> sinter(orders, "SELECT id FROM input ORDER BY id"));
        assertFails("NOT_ROW_WISE", () -> SinterDatasets.transform(sinter(orders), "SELECT max(id) FROM input"));
        assertFails("UNRESOLVED_COLUMN", () -> sinter(orders, "SELECT di FROM input"));
        assertFails("COLUMN_ALREADY_EXISTS", () -> sinter(orders, "SELECT id, -id AS ID FROM input"));
        assertFails("PATH_NOT_FOUND", () -> sinter(orders + "-absent"));
        assertFails("PATH_NOT_FOUND", () -> spark.read().format("sinter").load());
        assertFails("UNSUPPORTED_FEATURE", () -> spark.read().format("sinter").load(orders, types));
        assertFails(
                "UNSUPPORTED_DATATYPE",
                () -> SinterDatasets.transform(spark.sql("SELECT 'a' COLLATE UTF8_LCASE AS s"), "SELECT s FROM input"));
        Path text = Files.writeString(folder.resolve("text.orc"), "These are not the bytes of an ORC file.");
        assertFails("FAILED_READ_FILE", () -> sinter(text.toString()));
    }

    @Test
    void failsIfAFileChangesAfterPlanning() throws IOException {
        Path copy = folder.resolve("changing.orc");
        try (Stream<Path> files = Files.list(Path.of(orders))) {
            Files.copy(
                    files.filter(file -> file.toString().endsWith(".orc"))
                            .findFirst()
                            .orElseThrow(),
                    copy);
        }
        Dataset<Row> planned = sinter(copy.toString());
        assertTrue(planned.rdd().getNumPartitions() > 0);
        Files.setLastModifiedTime(copy, FileTime.fromMillis(1000));
        assertFails("FAILED_READ_FILE", () -> planned.rdd().count());
    }

    @Test
    void readsGlobsOnAnyFileSystemAndListsOnlyOnTheDriver() {
        assertEquals(Orders.ROWS, sinter("watched:" + orders + "/part-*").count());
        assertEquals(0, WatchedFileSystem.LISTINGS_IN_TASKS.get());
        assertEquals(0, WatchedFileSystem.OPEN_FILES.get());
    }

    @Test
    void givesARetriedTaskTheSameRows() {
        String statement = "SELECT uuid() AS u, rand() AS r, current_timestamp() AS t FROM input";
        for (Dataset<Row> random :
                List.of(sinter(orders, statement), SinterDatasets.transform(sinter(orders), statement))) {
            FIRST_ATTEMPTS.clear();
            random.foreachPartition((ForeachPartitionFunction<Row>) rows -> {
                List<String> seen = new ArrayList<>();
                rows.forEachRemaining(row -> seen.add(row.toString()));
                // The first attempt fails here, as it finds nothing to equal.
                assertEquals(FIRST_ATTEMPTS.putIfAbsent(TaskContext.getPartitionId(), seen), seen);
            });
            assertEquals(
                    Orders.ROWS,
                    FIRST_ATTEMPTS.values().stream()
                            .flatMap(List::stream)
                            .distinct()
                            .count());
        }
    }

    @Test
    void closesTheFilesOfAKilledTask() throws InterruptedException {
        Dataset<Row> watched = sinter("watched:" + orders).coalesce(1);
        CompletableFuture<Void> job =
                CompletableFuture.runAsync(() -> watched.foreachPartition((ForeachPartitionFunction<Row>) rows -> {
                    rows.next();
                    READING.countDown();
                    while (!TaskContext.get().isInterrupted()) {
                        Thread.sleep(5);
                    }
                }));
        READING.await();
        assertEquals(1, WatchedFileSystem.OPEN_FILES.get());
        spark.sparkContext().cancelAllJobs();
        assertInstanceOf(
                SparkException.class,
                assertThrows(ExecutionException.class, job::get).getCause());
        while (WatchedFileSystem.OPEN_FILES.get() > 0) {
            Thread.sleep(5);
        }
    }
}
