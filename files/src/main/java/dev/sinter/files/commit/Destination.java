package dev.sinter.files.commit;

import static dev.sinter.ErrorCondition.PATH_ALREADY_EXISTS;

import dev.sinter.SinterException;
import dev.sinter.files.layout.Locations;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.WritableStorage;
import dev.sinter.spi.format.WriteRequest;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where a write ends up.
 *
 * @param location with any link followed, so that the link stays
 * @param old what lies there now, and may be replaced
 */
record Destination(WritableStorage storage, String location, Storage.@Nullable Entry old) {
    static Destination of(WriteRequest request) throws IOException {
        WritableStorage storage = request.storage();
        String location = storage.resolve(request.location());
        Storage.Entry old = storage.find(location).orElse(null);
        if (old != null && (old.isFolder() != request.isFolder() || !storage.isReplaceable(old))) {
            String kind = request.isFolder() ? "folder" : "plain file";
            throw new SinterException(
                    PATH_ALREADY_EXISTS,
                    request.location() + " exists and is not a " + kind + ". Give the name of a " + kind
                            + " to write.");
        }
        if (old != null && !request.overwrites()) {
            throw taken(request.location());
        }
        return new Destination(storage, location, old);
    }

    /** Returns a new name beside the destination, which no table lists. */
    String hiddenSibling(String ending) {
        return Locations.sibling(location, ".sinter-" + UUID.randomUUID() + ending);
    }

    /** Replacing something private must not open it to others. */
    void protect(String replacement) throws IOException {
        if (old != null) {
            storage.copyPermissions(old, replacement);
        }
    }

    void moveHere(String from, boolean replace) throws IOException {
        try {
            storage.move(from, location, replace);
        } catch (FileAlreadyExistsException e) {
            throw taken(location);
        }
    }

    private static SinterException taken(String location) {
        return new SinterException(
                PATH_ALREADY_EXISTS,
                location
                        + " exists. Choose another name, or ask to overwrite it, which is --overwrite in the command.");
    }
}
