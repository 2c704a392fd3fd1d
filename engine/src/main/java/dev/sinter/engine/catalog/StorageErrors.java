package dev.sinter.engine.catalog;

import dev.sinter.SinterException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import org.jspecify.annotations.Nullable;

/** Names the failures of the storage that the catalog lies in. */
public final class StorageErrors {
    /** Work on a storage. */
    public interface Work<T extends @Nullable Object> {
        T run() throws IOException;
    }

    private StorageErrors() {}

    public static <T extends @Nullable Object> T named(Work<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw of(e);
        }
    }

    public static SinterException of(IOException cause) {
        String reason = cause instanceof AccessDeniedException
                ? "permission is denied for " + cause.getMessage()
                : cause.toString();
        return new SinterException(
                "FAILED_CATALOG_OPERATION",
                "Cannot use the table's folder: " + reason + ". Check it, and the space that is left.",
                cause);
    }
}
