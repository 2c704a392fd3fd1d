package dev.sinter.engine.catalog;

import static dev.sinter.ErrorCondition.CHANGES_NOT_ALLOWED;
import static dev.sinter.ErrorCondition.PATH_ACCESS_DENIED;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.spi.format.WritableStorage;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the builder has let statements do.
 *
 * @param folders the only ones in which SQL may name files, or null for all
 */
public record Guards(@Nullable List<Path> folders, boolean allowsChanges) {
    private static final Pattern REMOTE_ADDRESS =
            Pattern.compile("(?!file:(/[^/]|//(localhost)?/))[a-zA-Z][\\w+.-]+:/");

    public void checkChangesAllowed() {
        if (!allowsChanges) {
            throw new SinterException(
                    CHANGES_NOT_ALLOWED, "Statements may only read here. Call allowChanges(true) on the builder.");
        }
    }

    /** Returns the storage through which a path that SQL names may be reached. */
    public WritableStorage storageFor(String path) {
        if (folders != null && folders.isEmpty()) {
            throw new SinterException(
                    PATH_ACCESS_DENIED,
                    "SQL may not name files here. Register `" + path
                            + "` as a table, or call allowPaths on the builder.");
        }
        checkLocal(path);
        WritableStorage local = WritableStorage.of(FileSystems.getDefault());
        return folders == null ? local : ConfinedStorage.of(local, folders, path);
    }

    static void checkLocal(String path) {
        if (REMOTE_ADDRESS.matcher(path).lookingAt()) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "SQL names only local files, and " + path
                            + " is not one. Register a Path or a Storage that reaches it.");
        }
    }
}
