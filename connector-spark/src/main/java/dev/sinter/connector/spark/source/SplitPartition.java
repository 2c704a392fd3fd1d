package dev.sinter.connector.spark.source;

import dev.sinter.spi.cluster.QuerySplit;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.spark.sql.connector.read.InputPartition;

/** Consecutive splits that one task reads. */
record SplitPartition(List<QuerySplit> splits) implements InputPartition {
    /**
     * Shares splits out in their order, among partitions of about equal weight.
     *
     * @param maxBytes the weight above which there are more partitions than {@code parallelism}
     * @param openCost the weight of a split beyond its bytes
     */
    static List<SplitPartition> pack(List<QuerySplit> splits, int parallelism, long maxBytes, long openCost) {
        double overhead = Math.max(1, openCost);
        double total = splits.stream()
                .mapToDouble(split -> split.storedBytes() + overhead)
                .sum();
        double share = total / Math.max(parallelism, Math.ceil(total / Math.max(1, maxBytes)));
        SortedMap<Long, List<QuerySplit>> groups = new TreeMap<>();
        double before = 0;
        for (QuerySplit split : splits) {
            double weight = split.storedBytes() + overhead;
            long group = (long) ((before + weight / 2) / share);
            groups.computeIfAbsent(group, key -> new ArrayList<>()).add(split);
            before += weight;
        }
        return groups.values().stream().map(SplitPartition::new).toList();
    }
}
