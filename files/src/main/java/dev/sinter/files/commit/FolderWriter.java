package dev.sinter.files.commit;

import dev.sinter.Expression;
import dev.sinter.files.format.FormatWriter;
import dev.sinter.files.table.FileLister;
import dev.sinter.files.table.Locations;
import dev.sinter.files.table.ManagedTables;
import dev.sinter.files.table.Partition;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.TableWriter;
import dev.sinter.spi.format.WritableStorage;
import dev.sinter.spi.format.WriteRequest;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Fills a hidden folder beside the destination, and then swaps the two. Whatever happens, the old folder or the new one
 * is whole, and no reader sees files of both.
 */
public final class FolderWriter implements TableWriter {
    private static final String SUCCESS = "_SUCCESS";

    private final WritableStorage storage;
    private final Destination destination;
    private final FormatWriter format;
    private final WriteRequest request;
    private final String staging;
    private final UUID id = UUID.randomUUID();
    private int parts;
    private boolean closed;

    public FolderWriter(WriteRequest request, FormatWriter format) throws IOException {
        this.storage = request.storage();
        this.destination = Destination.of(request);
        this.format = format;
        this.request = request;
        this.staging = destination.hiddenSibling(".tmp");
        ManagedTables.refuseAround(storage, List.of(new Storage.Entry(destination.location(), true, 0, "")));
        if (destination.old() != null) {
            refuseManaged(destination.old());
        }
    }

    private void refuseManaged(Storage.Entry folder) throws IOException {
        List<Storage.Entry> children = storage.list(folder);
        ManagedTables.refuse(storage, folder, children);
        for (Storage.Entry child : children) {
            if (isOwnFolder(child) && !FileLister.isHidden(child.name())) {
                refuseManaged(child);
            }
        }
    }

    /** What a link leads to is not this table's to look into, or to delete. */
    private boolean isOwnFolder(Storage.Entry entry) throws IOException {
        return entry.isFolder() && storage.resolve(entry.location()).equals(entry.location());
    }

    @Override
    public List<Expression> project(List<Expression> columns) {
        return format.project(columns);
    }

    @Override
    public synchronized BatchWriter newPart(List<@Nullable String> partition) throws IOException {
        String folder = stage();
        for (int i = 0; i < partition.size(); i++) {
            folder = Locations.child(
                    folder, Partition.folderFor(request.partitionColumns().get(i), partition.get(i)));
        }
        storage.createFolder(folder);
        String name = String.format(Locale.ROOT, "part-%07d-%s%s", parts++, id, format.ending());
        return PartWriter.create(request, Locations.child(folder, name), format);
    }

    private String stage() throws IOException {
        if (closed) {
            throw new IOException("the write has ended");
        }
        if (storage.find(staging).isEmpty()) {
            storage.createFolder(staging);
            destination.protect(staging);
        }
        return staging;
    }

    @Override
    public synchronized void commit() throws IOException {
        if (parts == 0 && request.partitionColumns().isEmpty()) {
            // A table without rows still has its columns.
            try (BatchWriter empty = newPart(List.of())) {
                empty.finish();
            }
        }
        storage.create(Locations.child(stage(), SUCCESS)).close();
        if (destination.old() == null) {
            destination.moveHere(staging, false);
            return;
        }
        String retired = destination.hiddenSibling(".old");
        storage.move(destination.location(), retired, false);
        try {
            destination.moveHere(staging, false);
        } catch (IOException | RuntimeException e) {
            destination.moveHere(retired, false);
            throw e;
        }
        try {
            clear(storage.find(retired).orElseThrow(), destination.location());
        } catch (IOException e) {
            throw new IOException("its new rows are in place, but " + retired + " still has old files (" + e + ")", e);
        }
    }

    /** Deletes a folder's data with its markers and checksums. Any other hidden entry moves to the {@code heir}. */
    private void clear(Storage.Entry folder, @Nullable String heir) throws IOException {
        for (Storage.Entry child : storage.list(folder)) {
            String name = child.name();
            boolean isData = !FileLister.isHidden(name) || name.equals(SUCCESS) || name.matches("\\..*\\.crc");
            if (heir != null && !isData) {
                storage.createFolder(heir);
                storage.move(child.location(), Locations.child(heir, name), false);
            } else if (isOwnFolder(child)) {
                clear(child, heir == null ? null : Locations.child(heir, name));
            } else {
                storage.delete(child.location());
            }
        }
        storage.delete(folder.location());
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        Optional<Storage.Entry> uncommitted = storage.find(staging);
        if (uncommitted.isPresent()) {
            clear(uncommitted.get(), null);
        }
    }
}
