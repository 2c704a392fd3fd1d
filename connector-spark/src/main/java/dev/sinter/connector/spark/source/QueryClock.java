package dev.sinter.connector.spark.source;

import java.time.Instant;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.spark.sql.catalyst.QueryPlanningTracker;
import scala.Option;

/** Gives all the scans of one query the same present. Spark tells a scan nothing of its query but by its tracker. */
final class QueryClock {
    private static final Map<QueryPlanningTracker, Instant> STARTS = new WeakHashMap<>();

    private QueryClock() {}

    /** Returns the present of the query that this thread is optimizing. */
    static synchronized Instant now() {
        Option<QueryPlanningTracker> query = QueryPlanningTracker.get();
        return query.isDefined() ? STARTS.computeIfAbsent(query.get(), any -> Instant.now()) : Instant.now();
    }
}
