package dev.sinter.connector.spark;

import dev.sinter.connector.spark.bridge.SparkVersion;
import dev.sinter.connector.spark.plan.Coverage;
import dev.sinter.connector.spark.plan.SinterRule;
import java.util.Optional;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSessionExtensions;
import org.slf4j.LoggerFactory;
import scala.Function1;
import scala.runtime.BoxedUnit;

/**
 * Has Sinter run what it can of every query's plan, and leaves the rest to Spark:
 *
 * <pre>{@code
 * spark-submit --jars sinter-connector-spark-all.jar \
 *     --conf spark.sql.extensions=dev.sinter.connector.spark.SinterExtension job.jar
 * }</pre>
 *
 * <p>On a release of Spark that it was not built for, it logs so and changes nothing.
 */
public final class SinterExtension implements Function1<SparkSessionExtensions, BoxedUnit> {
    /** Creates the extension. Spark calls this. */
    public SinterExtension() {}

    @Override
    public BoxedUnit apply(SparkSessionExtensions extensions) {
        // No class that links against Spark's internals is loaded until the release is known to be right.
        Optional<String> mismatch = SparkVersion.mismatch();
        if (mismatch.isPresent()) {
            LoggerFactory.getLogger(SinterExtension.class)
                    .error("{} Spark will run every query by itself.", mismatch.get());
        } else {
            SinterRule.addTo(extensions);
        }
        return BoxedUnit.UNIT;
    }

    /**
     * Returns a line for each operator of a query, which says whether Sinter runs it and, if not, why. It runs nothing.
     * Adaptive execution may yet change the plan of a query that has not run.
     */
    public static String explain(Dataset<?> query) {
        return SparkVersion.mismatch().orElseGet(() -> Coverage.of(query));
    }
}
