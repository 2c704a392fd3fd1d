package dev.sinter.connector.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.spark.SparkException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the one jar on a real cluster. No process, this one included, has Sinter on its class path. */
class ClusterIT {
    private static final String JAR = System.getProperty("sinter.jar");
    private static final String HELPER = "dev.sinter.connector.spark.SinterDatasets";
    private static final String LINES =
            "SELECT id, to_json(address) AS address, inline(items) FROM input WHERE size(items) > 1";

    @Test
    void holdsNoClassThatCouldClash() throws IOException {
        try (JarFile jar = new JarFile(JAR)) {
            List<String> foreign = jar.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.endsWith(".class") && !name.startsWith("dev/sinter/"))
                    .toList();
            assertEquals(List.of(), foreign);
        }
    }

    @Test
    @Timeout(600)
    void runsOnAMasterAndTwoExecutors(@TempDir Path folder) throws Exception {
        assertThrows(ClassNotFoundException.class, () -> Class.forName(HELPER));
        try (LoopbackCluster cluster = new LoopbackCluster(folder.resolve("home"));
                SparkSession spark = connect(cluster.start(), folder)) {
            String orders = Orders.write(spark, folder);
            spark.read().orc(orders).createOrReplaceTempView("input");
            List<String> expected = rows(spark.sql(LINES));
            assertFalse(expected.isEmpty());
            spark.sql("ADD JAR '" + JAR + "'");
            for (String backend : List.of("bytebuddy", "janino")) {
                spark.conf().set("spark.sinter.backend", backend);
                spark.sql("CREATE OR REPLACE TEMPORARY VIEW lines USING sinter OPTIONS (path '" + orders + "', sql '"
                        + LINES + "')");
                assertEquals(expected, rows(spark.table("lines")));
            }
            String process = "java_method('java.lang.System', 'getProperty', 'user.dir')";
            assertEquals(2, spark.table("lines").selectExpr(process).distinct().count());

            // As spark-submit does for a job that is compiled against the jar.
            ClassLoader withJar = spark.sharedState().jarClassLoader();
            Thread.currentThread().setContextClassLoader(withJar);
            Object transformed = Class.forName(HELPER, true, withJar)
                    .getMethod("transform", Dataset.class, String.class)
                    .invoke(null, spark.table("input"), LINES);
            assertEquals(expected, rows(((Dataset<?>) transformed).toDF()));

            Dataset<Row> failing = spark.read()
                    .format("sinter")
                    .option("sql", "SELECT 1 / id AS q FROM input")
                    .load(orders);
            assertEquals(
                    "DIVIDE_BY_ZERO",
                    assertThrows(SparkException.class, failing::collectAsList).getCondition());
        }
    }

    private static SparkSession connect(String master, Path folder) {
        return SparkSession.builder()
                .master(master)
                .config("spark.ui.enabled", "false")
                .config("spark.driver.host", LoopbackCluster.HOST)
                .config("spark.executor.cores", "1")
                .config("spark.executor.memory", "512m")
                .config("spark.executor.extraJavaOptions", LoopbackCluster.QUICK_START)
                .config("spark.executorEnv.SPARK_LOCAL_IP", LoopbackCluster.HOST)
                .config("spark.scheduler.minRegisteredResourcesRatio", "1")
                .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "300s")
                .config("spark.cores.max", "2")
                .config("spark.task.maxFailures", "1")
                .config("spark.sql.shuffle.partitions", "2")
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .getOrCreate();
    }

    private static List<String> rows(Dataset<Row> dataset) {
        return dataset.collectAsList().stream().map(Row::json).sorted().toList();
    }
}
