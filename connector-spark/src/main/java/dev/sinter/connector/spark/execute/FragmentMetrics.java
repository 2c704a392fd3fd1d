package dev.sinter.connector.spark.execute;

import dev.sinter.RunStatistics;
import dev.sinter.spi.fragment.FragmentCursor;
import java.io.Serializable;
import java.util.Map;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.apache.spark.sql.execution.metric.SQLMetrics;

/** What Spark's UI shows of a fragment. */
record FragmentMetrics(SQLMetric rows, SQLMetric bytes, SQLMetric time, SQLMetric peakMemory, SQLMetric spilled)
        implements Serializable {
    static FragmentMetrics create(SparkContext spark) {
        return new FragmentMetrics(
                SQLMetrics.createMetric(spark, "number of output rows"),
                SQLMetrics.createSizeMetric(spark, "output size", -1),
                SQLMetrics.createNanoTimingMetric(spark, "time, with that of its inputs", -1),
                SQLMetrics.createSizeMetric(spark, "peak memory", -1),
                SQLMetrics.createSizeMetric(spark, "spill size", -1));
    }

    Map<String, SQLMetric> byName() {
        return Map.of(
                "numOutputRows", rows, "dataSize", bytes, "time", time, "peakMemory", peakMemory, "spillSize", spilled);
    }

    void add(FragmentCursor run, long peakBytes, TaskContext task) {
        RunStatistics totals = run.statistics();
        rows.add(totals.rows());
        bytes.add(totals.bytes());
        time.add(run.nanos());
        peakMemory.add(peakBytes);
        spilled.add(totals.bytesSpilled());
        task.taskMetrics().incPeakExecutionMemory(peakBytes);
        task.taskMetrics().incMemoryBytesSpilled(totals.bytesSpilled());
        task.taskMetrics().incDiskBytesSpilled(totals.bytesSpilled());
    }
}
