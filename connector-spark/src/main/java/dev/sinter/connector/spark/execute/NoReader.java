package dev.sinter.connector.spark.execute;

import java.io.Serializable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;
import scala.Function1;
import scala.Option;
import scala.collection.immutable.Map;
import scala.collection.immutable.Seq;

/** A format whose files Spark can divide, without the cost of preparing to read them. */
final class NoReader implements FileFormat {
    @Override
    public boolean isSplitable(SparkSession spark, Map<String, String> options, Path file) {
        return true;
    }

    @Override
    public Function1<PartitionedFile, scala.collection.Iterator<InternalRow>> buildReaderWithPartitionValues(
            SparkSession spark,
            StructType stored,
            StructType partitions,
            StructType required,
            Seq<Filter> filters,
            Map<String, String> options,
            Configuration hadoop) {
        return new Refusal();
    }

    @Override
    public Option<StructType> inferSchema(SparkSession spark, Map<String, String> options, Seq<FileStatus> files) {
        return Option.empty();
    }

    @Override
    public OutputWriterFactory prepareWrite(
            SparkSession spark, Job job, Map<String, String> options, StructType schema) {
        throw new UnsupportedOperationException("a scan does not write");
    }

    private record Refusal()
            implements Function1<PartitionedFile, scala.collection.Iterator<InternalRow>>, Serializable {
        @Override
        public scala.collection.Iterator<InternalRow> apply(PartitionedFile file) {
            throw new IllegalStateException("only Sinter reads " + file);
        }
    }
}
