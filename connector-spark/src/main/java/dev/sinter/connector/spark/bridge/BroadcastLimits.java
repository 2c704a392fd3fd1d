package dev.sinter.connector.spark.bridge;

/** The largest broadcast that Sinter joins to. Spark indexes one once, and Sinter in each task, so it must be small. */
public final class BroadcastLimits {
    public static final int MAX_ROWS = 2_000_000;
    public static final int MAX_BYTES = 64 << 20;

    private BroadcastLimits() {}
}
