package dev.sinter.format.parquet.schema;

/**
 * The settings that change what a file's values mean.
 *
 * @param binaryAsString whether a byte array with no annotation is a string
 * @param nanosAsLong whether a timestamp in nanoseconds is a bigint
 * @param datetimeRebase the calendar of dates and timestamps in a file that Spark did not write
 * @param int96Rebase the same for INT96 timestamps
 */
public record ReadOptions(
        boolean binaryAsString, boolean nanosAsLong, Rebase.Mode datetimeRebase, Rebase.Mode int96Rebase) {
    public static final ReadOptions DEFAULTS =
            new ReadOptions(false, false, Rebase.Mode.CORRECTED, Rebase.Mode.CORRECTED);
}
