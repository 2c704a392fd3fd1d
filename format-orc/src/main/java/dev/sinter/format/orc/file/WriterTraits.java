package dev.sinter.format.orc.file;

/**
 * What can be relied on from a file's writer. The bounds of integers and dates always can.
 *
 * @param soundBounds the bounds of other types are right
 * @param soundShortDecimals so are those of decimals of up to 18 digits
 * @param soundBloomFilters bloom filters hash as the specification says
 * @param utf8InOldBloomFilters the older kind of bloom filter hashes strings as UTF-8, not in the writer's charset
 * @param padsChars the values of a char column are stored with their trailing spaces
 * @param roundsFloatsFirst a float is hashed as it is stored, and not as the double that the writer was given
 */
public record WriterTraits(
        boolean soundBounds,
        boolean soundShortDecimals,
        boolean soundBloomFilters,
        boolean utf8InOldBloomFilters,
        boolean padsChars,
        boolean roundsFloatsFirst) {
    private static final int JAVA = 0;
    private static final int CPP = 1;
    private static final int PRESTO = 2;
    private static final int TRINO = 4;

    // Versions of the Java writer.
    private static final int FIXED_BOUNDS = 1;
    private static final int VECTORIZED = 3;
    private static final int BROKE_SHORT_DECIMALS = 6;

    public static WriterTraits of(FileTail tail) {
        int version = tail.postScript().getWriterVersion();
        return switch (tail.footer().getWriter()) {
            case JAVA ->
                new WriterTraits(
                        version >= FIXED_BOUNDS,
                        version >= FIXED_BOUNDS && version != BROKE_SHORT_DECIMALS,
                        true,
                        version >= VECTORIZED,
                        true,
                        true);
            case CPP ->
                new WriterTraits(true, true, cppHashesRightly(tail.footer().getSoftwareVersion()), false, true, false);
            case PRESTO, TRINO -> new WriterTraits(true, true, true, false, false, true);
            default -> new WriterTraits(false, false, false, false, false, false);
        };
    }

    private static boolean cppHashesRightly(String release) {
        return !release.isEmpty() && !release.startsWith("1.6.") && !release.startsWith("1.7.0");
    }
}
