package dev.sinter.connector.spark.bridge;

import static dev.sinter.ErrorCondition.INCOMPATIBLE_LIBRARY;

import dev.sinter.SinterException;
import java.util.Optional;

/** The connector uses Spark's internals, and gives one release's answers. This class links against any release. */
public final class SparkVersion {
    private static final String SUPPORTED = "4.3.0";

    private SparkVersion() {}

    /** Returns what is wrong with the Spark of this process, if anything is. */
    public static Optional<String> mismatch() {
        return mismatch(org.apache.spark.package$.MODULE$.SPARK_VERSION());
    }

    public static Optional<String> mismatch(String version) {
        return version.equals(SUPPORTED)
                ? Optional.empty()
                : Optional.of("This build of Sinter is for Spark " + SUPPORTED + ", and this is Spark " + version
                        + ". Use Spark " + SUPPORTED + ", or a build of Sinter for this release.");
    }

    /** Throws unless this is the release. Spark's own exceptions are among what differs between releases. */
    public static void require() {
        mismatch().ifPresent(problem -> {
            throw new SinterException(INCOMPATIBLE_LIBRARY, problem);
        });
    }
}
