package dev.sinter.format.orc.shaded.zstd;

/** Stands in for zstd-jni's loader, so that whatever keeps its library from loading leads to the codec in Java. */
public final class Native {
    /** Tried once, as every attempt unpacks the library again. */
    private static final boolean LOADED = tryToLoad();

    private Native() {}

    /** Does no more than to initialize this class. */
    public static void load() {}

    public static boolean isLoaded() {
        return LOADED;
    }

    private static boolean tryToLoad() {
        try {
            com.github.luben.zstd.util.Native.load();
            return true;
        } catch (LinkageError | IllegalCallerException | SecurityException e) {
            return false;
        }
    }
}
