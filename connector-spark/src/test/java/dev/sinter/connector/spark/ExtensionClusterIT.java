package dev.sinter.connector.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.classic.SparkSession;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import scala.jdk.javaapi.CollectionConverters;

/** Runs the one jar as an extension, on executors that are processes with little memory, one of which dies. */
@Tag("spark")
class ExtensionClusterIT {
    private static final String JAR = System.getProperty("sinter.jar");
    private static final long KEYS = 600_000;

    /** Each key has two rows, and so four pairs, whose ids add up to 4 * key + 2 * KEYS on each side. */
    private static final String QUERY = """
            SELECT count(*), sum(pairs), sum(total), max(place)
            FROM (SELECT *, row_number() OVER (PARTITION BY total % 4 ORDER BY name) AS place
                  FROM (SELECT a.name, count(*) AS pairs, sum(a.id + b.id) AS total
                        FROM wide a JOIN wide b ON a.key = b.key AND a.name >= b.name GROUP BY a.name))""";

    @Test
    @Timeout(900)
    void spillsAndOutlivesAnExecutor(@TempDir Path folder) throws Exception {
        LoopbackCluster.linkJars(Path.of(System.getenv("SPARK_HOME")));
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader withJar =
                new URLClassLoader(new URL[] {new File(JAR).toURI().toURL()}, before)) {
            // As spark-submit does for --jars.
            Thread.currentThread().setContextClassLoader(withJar);
            try (SparkSession spark = start(folder)) {
                String path = folder.resolve("wide").toString();
                spark.range(0, 2 * KEYS, 1, 2)
                        .selectExpr(
                                "id", "id % " + KEYS + " AS key", "repeat(md5(string(id % " + KEYS + ")), 2) AS name")
                        .write()
                        .parquet(path);
                spark.read().parquet(path).createOrReplaceTempView("wide");
                Saboteur saboteur = new Saboteur();
                spark.sparkContext().addSparkListener(saboteur);

                Dataset<Row> query = spark.sql(QUERY);
                Row answer = query.collectAsList().get(0);

                long total = 2 * (4 * (KEYS * (KEYS - 1) / 2) + 2 * KEYS * KEYS);
                assertEquals(RowFactory.create(KEYS, 4 * KEYS, total, (int) KEYS), answer);
                String report = (String) withJar.loadClass("dev.sinter.connector.spark.SinterExtension")
                        .getMethod("explain", Dataset.class)
                        .invoke(null, query);
                assertFalse(report.contains("Spark:"), report);
                spark.sparkContext().listenerBus().waitUntilEmpty(600_000);
                assertTrue(saboteur.failedTasks.get() > 0 && saboteur.spilledBySinter.get() > 0, report);

                for (String condition : List.of("a.id >= 0", "upper(a.name) <> string(b.id)")) {
                    String joined = "SELECT /*+ BROADCAST(b) */ * FROM wide a JOIN range(9) b ON a.key = b.id AND ";
                    assertEquals(18, spark.sql(joined + condition).count());
                }
            }
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    private static SparkSession start(Path folder) {
        return SparkSession.builder()
                .master("local-cluster[2,1,512]")
                .config("spark.jars", JAR)
                .config("spark.sql.extensions", "dev.sinter.connector.spark.SinterExtension")
                .config("spark.ui.enabled", "false")
                .config("spark.driver.host", LoopbackCluster.HOST)
                .config("spark.executor.memory", "512m")
                .config("spark.memory.fraction", "0.3")
                .config("spark.executor.extraJavaOptions", LoopbackCluster.QUICK_START)
                .config("spark.shuffle.io.maxRetries", "0")
                .config("spark.sql.shuffle.partitions", "2")
                .config("spark.sql.autoBroadcastJoinThreshold", "-1")
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .getOrCreate();
    }

    /** Kills an executor of this test's once a shuffle has been written, and the tasks that read it have started. */
    private static final class Saboteur extends SparkListener {
        final AtomicLong failedTasks = new AtomicLong();
        final AtomicLong spilledBySinter = new AtomicLong();
        private final AtomicBoolean killed = new AtomicBoolean();
        private int endedStages;

        @Override
        public void onStageCompleted(SparkListenerStageCompleted stage) {
            endedStages++;
        }

        @Override
        public void onTaskStart(SparkListenerTaskStart task) {
            if (endedStages > 0 && !killed.getAndSet(true)) {
                ProcessHandle.current()
                        .children()
                        .filter(child -> child.info().commandLine().orElse("").contains("CoarseGrainedExecutorBackend"))
                        .findFirst()
                        .orElseThrow()
                        .destroyForcibly();
            }
        }

        @Override
        public void onTaskEnd(SparkListenerTaskEnd task) {
            failedTasks.addAndGet(task.taskInfo().failed() ? 1 : 0);
            CollectionConverters.asJava(task.taskInfo().accumulables()).stream()
                    .filter(counter -> counter.name().contains("spill size")
                            && counter.update().isDefined())
                    .forEach(counter -> spilledBySinter.addAndGet(
                            Math.max(0, Long.parseLong(counter.update().get().toString()))));
        }
    }
}
