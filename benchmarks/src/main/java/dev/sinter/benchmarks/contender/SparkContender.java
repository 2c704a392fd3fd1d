package dev.sinter.benchmarks.contender;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import scala.jdk.javaapi.CollectionConverters;

/** Spark in local mode, set up for small data: one shuffle partition a thread, and no adaptive planning. */
public final class SparkContender implements Contender {
    private final SparkSession spark;

    SparkContender(int threads) {
        spark = SparkSession.builder()
                .master("local[" + threads + "]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.sql.shuffle.partitions", threads)
                .config("spark.sql.adaptive.enabled", false)
                .config("spark.sql.warehouse.dir", System.getProperty("java.io.tmpdir") + "/warehouse")
                .getOrCreate();
    }

    /** Writes the rows of a query as a new folder of ORC files, holding so many rows at a time. */
    public void write(String sql, Path folder, int batchRows) {
        spark.conf().set("spark.sql.orc.columnarWriterBatchSize", batchRows);
        spark.sql(sql).write().orc(folder.toString());
    }

    @Override
    public void register(String table, Path path) {
        spark.read().orc(path.toString()).createOrReplaceTempView(table);
    }

    /** Makes a table of what Sinter's statement gives for the files at a path. */
    public void registerThroughConnector(String table, Path path, String statement) {
        spark.read()
                .format("sinter")
                .option("sql", statement)
                .load(path.toString())
                .createOrReplaceTempView(table);
    }

    @Override
    public void execute(String sql) {
        spark.sql(sql);
    }

    @Override
    public Totals drain(String sql) {
        return plan(sql).toRdd().toJavaRDD().mapPartitions(SparkContender::count).collect().stream()
                .reduce(new Totals(0, 0), (a, b) -> new Totals(a.rows() + b.rows(), a.bytes() + b.bytes()));
    }

    private static Iterator<Totals> count(Iterator<InternalRow> partition) {
        long rows = 0;
        long bytes = 0;
        while (partition.hasNext()) {
            bytes += ((UnsafeRow) partition.next()).getSizeInBytes();
            rows++;
        }
        return List.of(new Totals(rows, bytes)).iterator();
    }

    @Override
    public Answer answer(String sql) {
        QueryExecution query = plan(sql);
        return new Answer(
                Arrays.stream(query.analyzed().schema().fields())
                        .map(field -> field.dataType().catalogString())
                        .toList(),
                Arrays.stream(query.executedPlan().executeCollect())
                        .map(row -> ((UnsafeRow) row).copy().getBytes())
                        .toList());
    }

    @Override
    public void declareInput(String ddl) {
        // Over an empty list in place of an RDD, the optimizer would drop the projection.
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        spark.createDataFrame(context.<Row>emptyRDD(), (StructType) DataType.fromDDL(ddl))
                .createOrReplaceTempView("input");
    }

    @Override
    public Projection project(String sql) {
        Project plan = (Project) plan(sql).optimizedPlan();
        List<Expression> columns = CollectionConverters.asJava(plan.projectList()).stream()
                .map(Expression.class::cast)
                .toList();
        UnsafeProjection projection = UnsafeProjection.create(
                CollectionConverters.asScala(columns).toList(), plan.child().output());
        UnsafeRow input = new UnsafeRow(plan.child().output().size());
        return new Projection() {
            @Override
            public int evaluate(byte[] row) {
                return apply(row).getSizeInBytes();
            }

            @Override
            public byte[] bytesOf(byte[] row) {
                return apply(row).copy().getBytes();
            }

            private UnsafeRow apply(byte[] row) {
                input.pointTo(row, row.length);
                return projection.apply(input);
            }
        };
    }

    @Override
    public void close() {
        spark.stop();
    }

    private QueryExecution plan(String sql) {
        return spark.sql(sql).queryExecution();
    }
}
