package dev.sinter.benchmarks.contender;

import dev.sinter.connector.spark.SinterExtension;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.sql.Encoders;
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
public final class SparkContender implements RowContender {
    private final SparkSession spark;

    SparkContender(int threads, boolean withExtension) {
        SparkSession.Builder builder = SparkSession.builder()
                .master("local[" + threads + "]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.sql.shuffle.partitions", threads)
                .config("spark.sql.adaptive.enabled", false)
                .config("spark.sql.warehouse.dir", System.getProperty("java.io.tmpdir") + "/warehouse");
        // If the extension were named in a setting, Spark would go on without it where it fails to load.
        spark = (withExtension ? builder.withExtensions(new SinterExtension()) : builder).getOrCreate();
    }

    /** Writes the rows of a query as a new folder: with zstd if the format is columnar, and uncompressed if text. */
    public void write(String sql, String format, Path folder) {
        String codec = format.equals("orc") || format.equals("parquet") ? "zstd" : "none";
        spark.sql(sql).write().format(format).option("compression", codec).save(folder.toString());
    }

    /** Makes a table of one column, {@code value}, from the lines that a function gives for each partition's number. */
    public void registerLines(String table, int partitions, FlatMapFunction<Integer, String> lines) {
        List<Integer> numbers = IntStream.range(0, partitions).boxed().toList();
        spark.createDataset(
                        context()
                                .parallelize(numbers, partitions)
                                .flatMap(lines)
                                .rdd(),
                        Encoders.STRING())
                .createOrReplaceTempView(table);
    }

    @Override
    public void register(String table, String format, Path path) {
        spark.read().format(format).load(path.toString()).createOrReplaceTempView(table);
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
        return new Answer.Typed(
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
        spark.createDataFrame(context().<Row>emptyRDD(), (StructType) DataType.fromDDL(ddl))
                .createOrReplaceTempView("input");
    }

    @Override
    public Projection project(String sql) {
        Project plan = (Project) plan(sql).optimizedPlan();
        UnsafeProjection projection = compile(plan);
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
    public UnaryOperator<Map<String, ?>> projectMaps(String sql) {
        Project plan = (Project) plan(sql).optimizedPlan();
        UnsafeProjection projection = compile(plan);
        Function<Object, InternalRow> toRow = SparkConverters.toRow(plan.child().schema());
        Function<InternalRow, Map<String, ?>> toMap = SparkConverters.toMap(plan.schema());
        return input -> toMap.apply(projection.apply(toRow.apply(input)));
    }

    private static UnsafeProjection compile(Project plan) {
        List<Expression> columns = CollectionConverters.asJava(plan.projectList()).stream()
                .map(Expression.class::cast)
                .toList();
        return UnsafeProjection.create(
                CollectionConverters.asScala(columns).toList(), plan.child().output());
    }

    @Override
    public void close() {
        spark.stop();
    }

    private JavaSparkContext context() {
        return JavaSparkContext.fromSparkContext(spark.sparkContext());
    }

    private QueryExecution plan(String sql) {
        return spark.sql(sql).queryExecution();
    }
}
