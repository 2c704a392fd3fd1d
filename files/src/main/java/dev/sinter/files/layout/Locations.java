package dev.sinter.files.layout;

import org.jspecify.annotations.Nullable;

/** The arithmetic of a storage's locations. */
public final class Locations {
    private Locations() {}

    /** Returns the folder that holds a location, or null if the location does not name one. */
    public static @Nullable String parent(String location) {
        int slash = location.lastIndexOf('/');
        // The slashes after a scheme, as in s3a://bucket, separate no names.
        if (slash < 0 || slash == location.length() - 1 || location.startsWith("://", slash - 2)) {
            return null;
        }
        return location.substring(0, Math.max(slash, 1));
    }

    public static String child(String folder, String name) {
        return folder.endsWith("/") ? folder + name : folder + "/" + name;
    }

    /** Returns a location that lies beside another, under a new name. */
    public static String sibling(String location, String name) {
        return location.substring(0, location.lastIndexOf('/') + 1) + name;
    }

    /** Returns the rest of a location after a folder, or null if it lies elsewhere. */
    public static @Nullable String within(String folder, String location) {
        String prefix = child(folder, "");
        return child(location, "").startsWith(prefix)
                ? location.substring(Math.min(prefix.length(), location.length()))
                : null;
    }

    /** Markers, checksums and work in progress. A partition column's name may start with an underscore. */
    public static boolean isHidden(String name) {
        return name.startsWith(".") || (name.startsWith("_") && !name.contains("=")) || name.endsWith("._COPYING_");
    }
}
