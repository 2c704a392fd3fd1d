package dev.sinter.connector.spark;

import static dev.sinter.connector.spark.ExtendedSpark.assertAsSpark;
import static dev.sinter.connector.spark.ExtendedSpark.assertRuns;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.connector.spark.bridge.SparkVersion;
import dev.sinter.connector.spark.execute.DeferredRelation;
import dev.sinter.connector.spark.translate.expression.Functions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.Serializer;
import org.apache.spark.serializer.SerializerInstance;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.execution.ExplainMode;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.exchange.BroadcastExchangeExec;
import org.apache.spark.sql.execution.exchange.ReusedExchangeExec;
import org.apache.spark.sql.execution.joins.HashedRelation;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/** The extension's contract. {@link ExtensionSettingsTest} runs every statement, and under more settings. */
@Timeout(300)
class ExtensionTest {
    @TempDir
    static Path folder;

    private static ExtendedSpark local;
    private SparkSession spark;

    @BeforeAll
    static void start() {
        local = new ExtendedSpark(folder, "parquet");
    }

    @BeforeEach
    void newSession() {
        spark = local.newSession("parquet");
    }

    @AfterAll
    static void stop() {
        local.close();
    }

    static Stream<ExtendedSpark.Case> quickCases() {
        return ExtendedSpark.cases().filter(ExtendedSpark.Case::quick);
    }

    private static List<SparkPlan> operatorsOf(Dataset<Row> query) {
        List<SparkPlan> operators = new ArrayList<>();
        query.queryExecution().executedPlan().foreachWithSubqueries(operator -> {
            operators.add(operator);
            return BoxedUnit.UNIT;
        });
        return operators;
    }

    private static long metric(Dataset<Row> query, String operator, String name) {
        return operatorsOf(query).stream()
                .filter(each -> each.nodeName().startsWith(operator))
                .mapToLong(each -> each.metrics().apply(name).value())
                .sum();
    }

    @ParameterizedTest
    @MethodSource("quickCases")
    void givesSparksAnswer(ExtendedSpark.Case statement) {
        assertRuns(assertAsSpark(spark, statement.sql()), statement.operators());
    }

    @Test
    void showsItsOperatorsAndWhatTheyRead() {
        Dataset<Row> query = spark.sql("SELECT aggregate(items, 0L, (a, x) -> a + x.n) FROM facts WHERE p = 'p:1'");
        String plan = query.queryExecution().explainString(ExplainMode.fromString("formatted"));
        assertTrue(plan.contains("SinterProject") && plan.contains("SinterScan parquet"), plan);
        assertTrue(plan.contains("items:array<struct<n:bigint>>"), plan);
        assertEquals(1500, query.collectAsList().size());
        assertEquals(1500, metric(query, "SinterProject", "numOutputRows"));
        assertEquals(1, metric(query, "SinterScan", "numFiles"));
        assertTrue(metric(query, "SinterProject", "time") > 0 && metric(query, "SinterScan", "bytesRead") > 0);
    }

    @Test
    void prunesPartitionsByAJoinAndReusesItsExchange() {
        Dataset<Row> query = spark.sql("SELECT id FROM facts f JOIN dims d ON f.p = d.p WHERE d.ref = 6");
        assertEquals(1500, query.collectAsList().size());
        assertEquals(1, metric(query, "SinterScan parquet spark_catalog.parquet.facts", "numFiles"));
        assertTrue(operatorsOf(query).stream().anyMatch(ReusedExchangeExec.class::isInstance));
    }

    @ParameterizedTest
    @CsvSource({"true, false", "true, true", "false, true"})
    void sparksOwnOperatorsReadItsBroadcasts(boolean generatesCode, boolean adaptive) {
        spark.sql("CREATE TABLE IF NOT EXISTS parts USING parquet PARTITIONED BY (part) "
                + "AS SELECT id, int(id % 2) AS k, int(id % 3 - 1) AS part FROM range(0, 5000, 1, 1)");
        spark.conf().set("spark.sql.codegen.wholeStage", generatesCode);
        spark.conf().set("spark.sql.adaptive.enabled", adaptive);
        // The two keys are packed into one long, which dynamic pruning takes apart again.
        String report = assertAsSpark(
                spark,
                "SELECT /*+ BROADCAST(d) */ f.id, d.s FROM parts f JOIN dims d ON f.k = d.k AND f.part = int(d.ref % 3 - 1) "
                        + "AND upper(d.s) > string(f.id) WHERE d.ref < 9");
        assertTrue(report.contains("Spark: BroadcastHashJoin") && report.contains("SubqueryBroadcast"), report);
    }

    @Test
    void aBroadcastTableSurvivesBothSerializers() {
        Dataset<Row> query = spark.sql("SELECT /*+ BROADCAST(d) */ f.id FROM facts f JOIN dims d ON f.id = d.ref");
        HashedRelation table = operatorsOf(query).stream()
                .filter(BroadcastExchangeExec.class::isInstance)
                .findFirst()
                .orElseThrow()
                .<HashedRelation>executeBroadcast()
                .value();
        ClassTag<HashedRelation> tag = ClassTag.apply(HashedRelation.class);
        for (Serializer serializer :
                List.of(new JavaSerializer(new SparkConf()), new KryoSerializer(new SparkConf()))) {
            SerializerInstance instance = serializer.newInstance();
            HashedRelation copy = instance.deserialize(instance.serialize(table, tag), tag);
            assertInstanceOf(DeferredRelation.class, copy);
            assertEquals(30, copy.keys().size());
            assertEquals(11, copy.asReadOnlyCopy().getValue(11).getLong(0));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spark.sql.ansi.enabled=true                    | SELECT upper(s) FROM facts        | the expression Upper
            spark.sql.ansi.enabled=true                    | SELECT int(huge) FROM facts       | a cast of a long decimal
            spark.sql.ansi.enabled=true                    | SELECT parse_json(s) FROM facts   | Spark: Project
            spark.sql.decimalOperations.allowPrecisionLoss=false | SELECT id + 1 FROM facts    | allowPrecisionLoss=false
            spark.sql.files.ignoreCorruptFiles=true        | SELECT id FROM facts              | ignoreCorruptFiles=true
            spark.sql.caseSensitive=true                   | SELECT id FROM facts              | caseSensitive
            spark.sinter.scan.enabled=false                | SELECT id FROM facts              | spark.sinter.scan.enabled is off
            """)
    void saysWhyAnOperatorStaysWithSpark(String setting, String sql, String reason) {
        spark.sql("SET " + setting);
        String report = SinterExtension.explain(spark.sql(sql));
        assertTrue(report.contains(reason), report);
    }

    @Test
    void followsAdaptivePlans() {
        spark.conf().set("spark.sql.adaptive.enabled", "true");
        String sql = "SELECT d.s, sum(wide) FROM facts f JOIN dims d ON f.p = d.p WHERE d.ref < 9 GROUP BY d.s";
        assertRuns(SinterExtension.explain(spark.sql(sql)), List.of("BroadcastHashJoin"));
        assertFalse(assertAsSpark(spark, sql).contains("Spark:"));
    }

    @Test
    void listsOnlyExpressionsThatSparkHas() throws ClassNotFoundException {
        for (String name : Functions.classNames()) {
            assertTrue(
                    Expression.class.isAssignableFrom(
                            Class.forName(name, false, getClass().getClassLoader())),
                    name);
        }
    }

    @Test
    void namesBothReleasesOfAMismatch() {
        assertEquals(Optional.empty(), SparkVersion.mismatch());
        String problem = SparkVersion.mismatch("3.5.1").orElseThrow();
        assertTrue(problem.contains("for Spark 4.3.0") && problem.contains("is Spark 3.5.1"), problem);
    }
}
