package dev.sinter.connector.spark.execute;

import dev.sinter.connector.spark.bridge.CompactConfiguration;
import dev.sinter.connector.spark.bridge.Scala;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.execution.FileSourceScanExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.apache.spark.sql.execution.metric.SQLMetrics;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The files of a scan. Spark lists them, prunes them and divides them among tasks, as it does for its own readers; the
 * {@link SinterExec} above reads them.
 */
@SuppressWarnings("serial")
public final class SinterScanExec extends SinterPlan {
    private static final long serialVersionUID = 1;

    private final String name;
    private final transient FileSourceScanExec dividing;
    private final SQLMetric rows;
    private final SQLMetric bytes;

    public SinterScanExec(FileSourceScanExec scan) {
        this(scan, scan.partitionFilters());
    }

    private SinterScanExec(FileSourceScanExec scan, Seq<Expression> partitionFilters) {
        super(scan, partitionFilters, Scala.seq(List.of()));
        HadoopFsRelation files = scan.relation();
        this.name = "Sinter" + scan.nodeName().strip();
        this.dividing = new FileSourceScanExec(
                new HadoopFsRelation(
                        files.location(),
                        files.partitionSchema(),
                        files.dataSchema(),
                        files.bucketSpec(),
                        new NoReader(),
                        files.options(),
                        files.sparkSession()),
                scan.stream(),
                scan.output(),
                scan.requiredSchema(),
                partitionFilters,
                scan.optionalBucketSet(),
                scan.optionalNumCoalescedBuckets(),
                Scala.seq(List.of()),
                scan.tableIdentifier(),
                scan.disableBucketedScan(),
                scan.markedForSingleTaskExecution());
        this.rows = SQLMetrics.createMetric(sparkContext(), "number of rows decoded");
        this.bytes = SQLMetrics.createSizeMetric(sparkContext(), "bytes read", -1);
    }

    @Override
    SinterPlan copy(Seq<Expression> partitionFilters, Seq<SparkPlan> none) {
        return new SinterScanExec((FileSourceScanExec) original(), partitionFilters);
    }

    @Override
    public String nodeName() {
        return name;
    }

    @Override
    public String simpleString(int maxFields) {
        return name + " " + columns(maxFields) + ", " + details().replace("\n", ", ");
    }

    @Override
    String details() {
        String location = dividing.redact(dividing.metadata().apply("Location"));
        return "Location: " + location + "\nPartitionFilters: "
                + evaluatedFirst().mkString("[", ", ", "]");
    }

    @Override
    public scala.collection.immutable.Map<String, SQLMetric> metrics() {
        Map<String, SQLMetric> all = new HashMap<>(CollectionConverters.asJava(dividing.metrics()));
        all.putAll(Map.of("numOutputRows", rows, "bytesRead", bytes));
        return Scala.map(all);
    }

    /** Returns an RDD that is never computed. Its partitions name the files, and where they lie. */
    @Override
    public RDD<InternalRow> doExecute() {
        return dividing.inputRDD();
    }

    FragmentInput asInput(int parent) {
        HadoopFsRelation files = dividing.relation();
        Configuration hadoop = session().sessionState().newHadoopConfWithOptions(files.options());
        return new FragmentInput.Scanned(
                parent, files.partitionSchema(), CompactConfiguration.broadcast(sparkContext(), hadoop), rows, bytes);
    }
}
