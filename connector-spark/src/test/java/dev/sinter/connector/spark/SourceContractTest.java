package dev.sinter.connector.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.connector.spark.bridge.UnfollowedSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Spark's own file sources promise besides their rows, the source sinter keeps or refuses. */
@Timeout(300)
class SourceContractTest {
    private static final int ROWS = 6;

    @TempDir
    static Path folder;

    private static SparkSession first;
    private static String numbers;

    /** Each test has a session of its own, so its settings and views end with it. */
    private SparkSession spark;

    @BeforeAll
    static void start() {
        first = SparkSession.builder()
                .master("local[2]")
                .config("spark.ui.enabled", "false")
                .config("spark.sql.shuffle.partitions", "1")
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .config("spark.hadoop.fs.watched.impl", WatchedFileSystem.class.getName())
                .getOrCreate();
        numbers = createTable("numbers");
    }

    @BeforeEach
    void newSession() {
        spark = first.newSession();
        SparkSession.setActiveSession(spark);
    }

    @AfterAll
    static void stop() {
        first.stop();
        SparkSession.clearActiveSession();
    }

    /** Creates a managed table of Spark's with two partitions, and returns its folder. */
    private static String createTable(String name) {
        first.sql("CREATE TABLE " + name + " USING orc PARTITIONED BY (p) AS SELECT id, int(id % 2) AS p FROM range(0, "
                + ROWS + ", 1, 1)");
        return folder.resolve("warehouse").resolve(name).toString();
    }

    private DataFrameReader sinter() {
        return spark.read().format("sinter");
    }

    private long rowsIn(String path) {
        return spark.read().orc(path).count();
    }

    private static void assertFails(String condition, String named, Executable action) {
        Exception error = assertThrows(Exception.class, action);
        String actual =
                assertInstanceOf(SparkThrowable.class, error, error::toString).getCondition();
        assertTrue(actual.startsWith(condition) && error.getMessage().contains(named), error::toString);
    }

    @Test
    void refusesToOverwriteWhatItReads() {
        String path = createTable("kept");
        spark.sql("CREATE TABLE kept_by_sinter USING sinter OPTIONS (path '" + path + "')");
        sinter().load(path + "/*/*.orc").createOrReplaceTempView("globbed");
        List<Executable> overwrites = List.of(
                () -> spark.sql("INSERT OVERWRITE kept SELECT * FROM kept_by_sinter"),
                () -> spark.sql("INSERT OVERWRITE kept PARTITION (p = 1) SELECT id FROM globbed"),
                () -> spark.sql("INSERT OVERWRITE kept SELECT (SELECT max(id) FROM kept_by_sinter), 1"),
                () -> spark.sql("INSERT OVERWRITE DIRECTORY '" + path + "' USING orc SELECT * FROM kept_by_sinter"),
                () -> sinter().load(path).write().mode("overwrite").insertInto("kept"),
                () -> sinter().load(path)
                        .write()
                        .mode("overwrite")
                        .format("orc")
                        .saveAsTable("kept"),
                () -> sinter().load(path + "/p=0").write().mode("overwrite").parquet(path),
                () -> sinter().load(path).write().mode("overwrite").orc(path + "/p=0"),
                () -> sinter().load(path)
                        .where("id > 1")
                        .cache()
                        .write()
                        .mode("overwrite")
                        .orc(path));
        for (Executable overwrite : overwrites) {
            assertFails("UNSUPPORTED_OVERWRITE", path, overwrite);
        }
        spark.catalog().clearCache();
        assertEquals(ROWS, rowsIn(path));
    }

    @Test
    void allowsTheWritesThatLoseNothing() {
        String path = createTable("changed");
        sinter().load(path).write().mode("overwrite").orc(path.substring(0, path.length() - 1));
        sinter().load(path + "/p=0").createOrReplaceTempView("even");
        spark.sql("INSERT OVERWRITE changed PARTITION (p = 1) SELECT id FROM even WHERE id = 0");
        assertEquals(4, rowsIn(path));
        sinter().load(path).write().insertInto("changed");
        spark.conf().set("spark.sql.sources.partitionOverwriteMode", "dynamic");
        sinter().load(path).where("id = 0").write().mode("overwrite").insertInto("changed");
        assertEquals(4, rowsIn(path));
    }

    @Test
    void givesEveryScanOfADatasetTheSameRandomValues() {
        String statement = "SELECT id, p, uuid() AS a, uuid() AS b FROM input";
        for (Dataset<Row> random : List.of(
                sinter().option("sql", statement).load(numbers),
                SinterDatasets.transform(spark.read().orc(numbers), statement))) {
            assertEquals(
                    ROWS / 2,
                    random.where("p = 1").select("b").join(random, "b").count());
            assertEquals(random.select("a").collectAsList(), random.select("a").collectAsList());
        }
        assertNotEquals(
                sinter().option("sql", statement).load(numbers).head(),
                sinter().option("sql", statement).load(numbers).head());
    }

    @Test
    void sharesTheExchangeOfEqualScans() {
        spark.conf().set("spark.sql.adaptive.enabled", "false");
        Dataset<Row> twice =
                sinter().load(numbers).distinct().union(sinter().load(numbers).distinct());
        assertTrue(twice.queryExecution().executedPlan().toString().contains("ReusedExchange"));
        Dataset<Row> unlike = sinter().load(numbers)
                .where("id < 2")
                .distinct()
                .union(sinter().load(numbers).where("id < 3").distinct());
        assertEquals(5, unlike.collectAsList().size());
    }

    @Test
    void namesTheFileOfEachRow() {
        assertEquals(
                spark.read()
                        .orc(numbers)
                        .selectExpr("id", "input_file_name()")
                        .sort("id")
                        .collectAsList(),
                sinter().load(numbers)
                        .selectExpr("id", "input_file_name()")
                        .sort("id")
                        .collectAsList());
    }

    @Test
    void hasOnePresentForEachQuery() {
        String statement = "SELECT id, current_timestamp() AS t FROM input";
        Dataset<Row> one = sinter().option("sql", statement).load(numbers);
        Dataset<Row> other = sinter().option("sql", statement).load(numbers);
        assertEquals(
                1,
                one.union(one.where("id > 1"))
                        .union(other)
                        .select("t")
                        .distinct()
                        .count());
        assertNotEquals(one.select("t").head(), one.select("t").head());
    }

    @Test
    void keepsTheFilesThatWereThereWhenItWasLoaded() throws IOException {
        String path = createTable("shrinking");
        spark.sql("CREATE TABLE shrinking_by_sinter USING sinter OPTIONS (path '" + path + "')");
        assertEquals(ROWS, spark.table("shrinking_by_sinter").count());
        Dataset<Row> loaded = sinter().load(path);
        spark.sql("INSERT INTO shrinking VALUES (9, 1)");
        assertEquals(ROWS, loaded.count());
        assertEquals(ROWS + 1, spark.table("shrinking_by_sinter").count());
        try (Stream<Path> files = Files.list(Path.of(path, "p=0"))) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        assertFails(
                "FAILED_READ_FILE", "p=0", () -> loaded.agg(functions.sum("id")).head());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sqll",
                "mergeSchemas",
                "recursiveFileLookup",
                "ignoreCorruptFiles",
                "ignoreMissingFiles",
                "timeZone",
                "basePath",
                "orc.force.positional.evolution",
                "spark.sql.ansi.enabled"
            })
    void refusesAnOptionThatItWouldNotHeed(String option) {
        assertFails(
                "UNSUPPORTED_FEATURE",
                option,
                () -> sinter().option(option, "true").load(numbers));
    }

    @Test
    void takesItsOwnOptionsAndHadoops() {
        spark.conf().set("spark.sql.files.ignoreMissingFiles", "true");
        Map<String, String> options = Map.of(
                "SQL", "SELECT id FROM input WHERE p = 1",
                "mergeSchema", "true",
                "ignoreMissingFiles", "false",
                "fs.watched.impl.disable.cache", "true");
        assertEquals(
                ROWS / 2, sinter().options(options).load("watched:" + numbers).count());
    }

    @Test
    void refusesOptionsForOneScanAndMisspeltOnesOfATable() {
        String create = "CREATE TABLE %s USING sinter OPTIONS (path '" + numbers + "', %s 'SELECT id FROM input')"
                + " COMMENT 'Numbers' TBLPROPERTIES ('team' = 'sales')";
        spark.sql(create.formatted("misspelt", "sqll"));
        assertFails("UNSUPPORTED_FEATURE", "sqll", () -> spark.table("misspelt").count());
        spark.sql(create.formatted("ids", "sql"));
        assertEquals(ROWS, spark.table("ids").count());
        String none = "SELECT id FROM input WHERE false";
        assertFails(
                "UNSUPPORTED_FEATURE",
                "`sql`",
                () -> spark.read().option("sql", none).table("ids").count());
        assertFails(
                "UNSUPPORTED_FEATURE",
                "`sql`",
                () -> spark.sql("SELECT * FROM ids WITH ('sql' = '" + none + "')")
                        .count());
    }

    @ParameterizedTest
    @CsvSource({
        "spark.sql.caseSensitive, true",
        "spark.sql.files.ignoreCorruptFiles, true",
        "spark.sql.sources.partitionColumnTypeInference.enabled, false",
        "orc.force.positional.evolution, true"
    })
    void refusesASettingThatChangesHowFilesAreRead(String key, String value) {
        spark.conf().set(key, value);
        assertFails("UNSUPPORTED_FEATURE", key, () -> sinter().load(numbers));
    }

    @ParameterizedTest
    @CsvSource({
        "spark.sql.mapKeyDedupPolicy, LAST_WIN",
        "spark.sql.legacy.timeParserPolicy, LEGACY",
        "spark.sql.decimalOperations.allowPrecisionLoss, false"
    })
    void refusesASettingThatChangesAStatementOnlyIfThereIsOne(String key, String value) {
        String statement = "SELECT id FROM input";
        spark.conf().set(key, spark.conf().get(key));
        sinter().option("sql", statement).load(numbers);
        spark.conf().set(key, value);
        Dataset<Row> plain = sinter().load(numbers);
        assertFails(
                "UNSUPPORTED_FEATURE",
                key,
                () -> sinter().option("sql", statement).load(numbers));
        assertFails("UNSUPPORTED_FEATURE", key, () -> SinterDatasets.transform(plain, statement));
    }

    @Test
    void namesOnlySettingsThatSparkHas() {
        for (UnfollowedSettings settings : UnfollowedSettings.values()) {
            settings.keys().forEach(key -> assertTrue(spark.conf().isModifiable(key), key));
        }
    }
}
