package dev.sinter.engine.execute.scan;

import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.PartitionFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongConsumer;

/**
 * Finds the partitions that decide the least or the greatest value of a partition column. They are tried from that end
 * until one has a row, since a folder may be empty.
 *
 * @param column the column's index among the partition columns
 * @param order puts the wanted end first
 */
public record ExtremePartition(int column, Comparator<Object> order) {
    /** Returns a request for only those partitions of another that some extremes need. */
    static ScanRequest narrow(
            ScanRequest request, List<ExtremePartition> extremes, Table table, LongConsumer bytesRead) {
        List<PartitionFilter> filters = extremes.stream()
                .map(extreme -> extreme.find(request, table, bytesRead))
                .toList();
        return request.withPartitionFilter(values -> filters.stream().anyMatch(filter -> filter.mayMatch(values)));
    }

    private PartitionFilter find(ScanRequest request, Table table, LongConsumer bytesRead) {
        Set<Object> distinct = new TreeSet<>(order);
        table.splits(
                request.withPartitionFilter(values -> {
                    Object value = values.get(column);
                    if (value != null && request.partitionFilter().mayMatch(values)) {
                        distinct.add(value);
                    }
                    return false;
                }),
                bytesRead);
        List<Object> candidates = List.copyOf(distinct);
        // Each try lists the folders again, so each takes twice as many.
        for (int count = 1; count < candidates.size(); count *= 2) {
            Object last = candidates.get(count - 1);
            PartitionFilter first = values -> {
                Object value = values.get(column);
                return value != null
                        && order.compare(value, last) <= 0
                        && request.partitionFilter().mayMatch(values);
            };
            if (table.splits(request.withPartitionFilter(first), bytesRead).stream()
                    .anyMatch(split -> hasRows(split, bytesRead))) {
                return first;
            }
        }
        return request.partitionFilter();
    }

    private static boolean hasRows(Split split, LongConsumer bytesRead) {
        try (BatchReader reader = split.open(bytesRead)) {
            return reader.next() > 0;
        }
    }
}
