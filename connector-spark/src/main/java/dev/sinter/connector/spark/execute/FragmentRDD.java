package dev.sinter.connector.spark.execute;

import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.spi.fragment.Fragment;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.Partition;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.DeterministicLevel;
import org.apache.spark.rdd.RDD;
import org.apache.spark.rdd.ZippedPartitionsBaseRDD;
import org.apache.spark.rdd.ZippedPartitionsPartition;
import org.apache.spark.sql.catalyst.InternalRow;
import scala.Enumeration;

/** The rows of a fragment over the partitions of one index of its inputs. */
final class FragmentRDD extends ZippedPartitionsBaseRDD<InternalRow> {
    private static final long serialVersionUID = 1;

    /** What every task is sent. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares two.
    record Work(
            String backend,
            Fragment fragment,
            List<FragmentInput> inputs,
            byte[] parameters,
            int columns,
            FragmentMetrics metrics)
            implements Serializable {}

    private final Work work;
    private final boolean hashes;

    FragmentRDD(SparkContext spark, List<RDD<?>> parents, Work work, boolean hashes) {
        super(spark, Scala.seq(parents), false, scala.reflect.ClassTag$.MODULE$.apply(InternalRow.class));
        this.work = work;
        this.hashes = hashes;
    }

    @Override
    public scala.collection.Iterator<InternalRow> compute(Partition partition, TaskContext task) {
        return new FragmentRows(
                work, Scala.list(rdds()), Scala.list(((ZippedPartitionsPartition) partition).partitions()), task);
    }

    /** A retry gives the same rows, but a hash table that spills elsewhere gives them in another order. */
    @Override
    public Enumeration.Value getOutputDeterministicLevel() {
        Enumeration.Value ofInputs = super.getOutputDeterministicLevel();
        return hashes && ofInputs.equals(DeterministicLevel.DETERMINATE()) ? DeterministicLevel.UNORDERED() : ofInputs;
    }
}
