package dev.sinter.files.commit;

import dev.sinter.files.layout.Locations;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.WritableStorage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The hidden folder that one write fills. Its writer holds a lock in it, by which others can tell that it has died. */
final class Staging implements Closeable {
    static final String OWNER = ".owner";

    private static final Pattern NAME = Pattern.compile("\\.sinter-(\\d+)-[\\w-]+\\.tmp");
    private static final String PROCESS = String.valueOf(ProcessHandle.current().pid());

    private final WritableStorage storage;
    private final String name = ".sinter-" + PROCESS + "-" + UUID.randomUUID() + ".tmp";
    private String location;
    private @Nullable Closeable ownership;

    /** Names a folder in a parent, and does not create it yet. */
    Staging(WritableStorage storage, String parent) {
        this.storage = storage;
        this.location = Locations.child(parent, name);
    }

    static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }

    /** Deletes what dead writers have left in a table. The caller holds the table's lock, as does whoever calls {@link #own}. */
    static void sweep(WritableStorage storage, String table) throws IOException {
        for (Storage.Entry child :
                storage.list(storage.find(table).orElseThrow(() -> new NoSuchFileException(table)))) {
            Matcher name = NAME.matcher(child.name());
            // A look at a lock of this process would release it.
            boolean abandoned = name.matches()
                    && !name.group(1).equals(PROCESS)
                    && !storage.isLocked(Locations.child(child.location(), OWNER));
            if (abandoned) {
                FolderTree.deleteAll(storage, child.location());
            }
        }
    }

    void own() throws IOException {
        storage.createFolder(location);
        ownership = storage.lock(Locations.child(location, OWNER), false);
    }

    String name() {
        return name;
    }

    String location() {
        return location;
    }

    void moveInto(String table) throws IOException {
        String inside = Locations.child(table, name);
        if (!inside.equals(location)) {
            storage.move(location, inside, false);
            location = inside;
        }
    }

    /** Gives up the lock, and keeps the files. */
    void release() throws IOException {
        if (ownership != null) {
            ownership.close();
            ownership = null;
        }
    }

    @Override
    public void close() throws IOException {
        release();
        FolderTree.deleteAll(storage, location);
    }
}
