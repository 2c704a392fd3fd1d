package dev.sinter.engine.catalog;

import dev.sinter.spi.format.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder of the warehouse: the one that was set, or a temporary one that is made when it is first written to. */
final class WarehouseRoot {
    private final boolean lasts;
    private final Path temporaryParent;
    private volatile @Nullable String location;
    private boolean closed;

    WarehouseRoot(String configured, Path temporaryParent) {
        Guards.checkLocal(configured);
        this.lasts = !configured.isEmpty();
        this.location = lasts ? configured : null;
        this.temporaryParent = temporaryParent;
    }

    boolean lasts() {
        return lasts;
    }

    @Nullable
    String find() {
        return location;
    }

    synchronized String make() throws IOException {
        if (closed) {
            throw new IOException("its Sinter was closed");
        }
        if (location == null) {
            location = Storage.locationOf(
                    Files.createTempDirectory(Files.createDirectories(temporaryParent), "sinter-tables-"));
        }
        return location;
    }

    synchronized void close() throws IOException {
        closed = true;
        if (location != null && !lasts) {
            try (Stream<Path> paths = Files.walk(Path.of(location))) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
            location = null;
        }
    }
}
