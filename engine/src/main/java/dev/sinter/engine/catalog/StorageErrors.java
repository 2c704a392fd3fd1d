package dev.sinter.engine.catalog;

import static dev.sinter.ErrorCondition.FAILED_CATALOG_OPERATION;

import dev.sinter.SinterException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;

/** Names the failures of the storage that the catalog lies in. */
public final class StorageErrors {
    /** Work on a storage. */
    public interface Work<T> {
        T run() throws IOException;
    }

    private StorageErrors() {}

    public static <T> T named(Work<T> work) {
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
                FAILED_CATALOG_OPERATION,
                "Cannot use the table's folder: " + reason + ". Check it, and the space that is left.",
                cause);
    }
}
