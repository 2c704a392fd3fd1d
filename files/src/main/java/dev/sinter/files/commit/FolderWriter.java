package dev.sinter.files.commit;

import dev.sinter.Expression;
import dev.sinter.SinterException;
import dev.sinter.files.format.FormatWriter;
import dev.sinter.files.layout.Locations;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.format.TableWriter;
import dev.sinter.spi.format.WritableStorage;
import dev.sinter.spi.format.WriteRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Fills a hidden folder, and then commits it. It becomes the destination by one rename if there is none yet, and otherwise
 * enters it through a {@link Journal}.
 */
public final class FolderWriter implements TableWriter {
    private final WritableStorage storage;
    private final Destination destination;
    private final FormatWriter format;
    private final WriteRequest request;
    private final Staging staging;
    private final List<String> parts = new ArrayList<>();

    /** Files are read in the order of their names, which is then that of the writes. */
    private final long started = System.currentTimeMillis();

    private final UUID id = UUID.randomUUID();
    private boolean closed;

    /** Whether the new files are the table's. Nothing may fail after that, or a caller would write them again. */
    private boolean handedOver;

    public FolderWriter(WriteRequest request, FormatWriter format) throws IOException {
        this.storage = request.storage();
        this.destination = Destination.of(request);
        this.format = format;
        this.request = request;
        String folder = destination.location();
        FolderTree.refuseManaged(storage, folder);
        this.staging = new Staging(storage, destination.old() == null ? Locations.sibling(folder, "") : folder);
        if (destination.old() != null) {
            try {
                TableLock.changing(storage, folder, () -> {
                    Staging.sweep(storage, folder);
                    staging.own();
                });
            } catch (IOException | RuntimeException e) {
                try (staging) {
                    throw e;
                }
            }
        }
    }

    @Override
    public List<Expression> project(List<Expression> columns) {
        return format.project(columns);
    }

    @Override
    public synchronized BatchWriter newPart(List<@Nullable String> partition) throws IOException {
        if (closed) {
            throw new IOException("the write has ended");
        }
        String folder = PartitionFolders.folderOf(staging.location(), request.partitionColumns(), partition);
        storage.createFolder(folder);
        String name = String.format(Locale.ROOT, "part-%013d-%07d-%s%s", started, parts.size(), id, format.ending());
        parts.add(Locations.child(folder, name));
        return PartWriter.create(request, Locations.child(folder, name), format);
    }

    @Override
    public synchronized void commit() throws IOException {
        if (parts.isEmpty() && request.partitionColumns().isEmpty()) {
            // A table without rows still has its columns.
            try (BatchWriter empty = newPart(List.of())) {
                empty.finish();
            }
        }
        storage.createFolder(staging.location());
        storage.create(Locations.child(staging.location(), FolderTree.SUCCESS)).close();
        for (Map.Entry<String, String> companion : request.companions().entrySet()) {
            storage.writeText(Locations.child(staging.location(), companion.getKey()), companion.getValue(), true);
        }
        if (destination.old() != null || !becomeDestination()) {
            TableLock.changing(storage, destination.location(), this::enterDestination);
        }
        handedOver = true;
    }

    /** Returns false if another writer has made the folder meanwhile, and this one may add to it. */
    private boolean becomeDestination() throws IOException {
        try {
            destination.moveHere(staging.location(), false);
            return true;
        } catch (IOException | SinterException e) {
            if (!request.overwrites() || storage.find(destination.location()).isEmpty()) {
                throw e;
            }
            return false;
        }
    }

    private void enterDestination() throws IOException {
        String folder = destination.location();
        for (String part : parts) {
            if (storage.find(part).isEmpty()) {
                throw new IOException("its new file " + part + " was deleted before the commit");
            }
        }
        staging.moveInto(folder);
        List<String> replaced =
                new PartitionFolders(storage, folder, request.partitionColumns()).contents(request::replaces, true);
        staging.release();
        try {
            new Journal(staging.name(), replaced).commit(storage, folder);
        } catch (IOException | RuntimeException e) {
            handedOver = mayBeJournaled();
            throw e;
        }
    }

    /** Files that a journal names belong to the table, even if they could not all be moved. In doubt, they stay. */
    private boolean mayBeJournaled() {
        try {
            return Journal.isIn(storage, destination.location());
        } catch (IOException unknown) {
            return true;
        }
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        if (!handedOver) {
            staging.close();
        }
    }
}
