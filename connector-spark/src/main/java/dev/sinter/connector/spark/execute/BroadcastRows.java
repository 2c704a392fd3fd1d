package dev.sinter.connector.spark.execute;

import dev.sinter.spi.fragment.FragmentTask;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.joins.HashedRelation;
import org.apache.spark.sql.execution.joins.UnsafeHashedRelation;
import org.apache.spark.sql.execution.joins.ValueRowWithKeyIndex;
import scala.collection.Iterator;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Takes the rows out of what has been broadcast. The exchange stays Spark's own, as dynamic partition pruning and other
 * joins share it.
 */
final class BroadcastRows {
    private BroadcastRows() {}

    static FragmentTask.RowInput of(Object broadcast) {
        return broadcast instanceof DeferredRelation deferred
                ? deferred.rows().input()
                : new SparkRows(iterate(broadcast), null);
    }

    private static Iterator<?> iterate(Object broadcast) {
        if (broadcast instanceof InternalRow[] rows) {
            return CollectionConverters.asScala(Arrays.asList(rows).iterator());
        }
        HashedRelation table = ((HashedRelation) broadcast).asReadOnlyCopy();
        // Each kind of table can be walked in only one of the two ways.
        return table instanceof UnsafeHashedRelation
                ? table.valuesWithKeyIndex().map(ValueRowWithKeyIndex::getValue)
                : table.keys().flatMap(key -> table.get(key));
    }
}
