package dev.sinter.format.orc.shaded.hadoop.util;

/** Stands in for Hadoop's version, by which ORC chooses its shims. */
public final class VersionInfo {
    private VersionInfo() {}

    public static String getVersion() {
        return "3.4.3";
    }
}
