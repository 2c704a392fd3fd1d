package dev.sinter.spi.format;

import dev.sinter.Sinter;

/** The tables of a {@link Sinter}, for those that no {@link java.nio.file.Path} can name. Only Sinter implements it. */
public interface TableRegistry {
    /** Returns the registry that a {@code Sinter} shares with all that were derived from it. */
    static TableRegistry of(Sinter sinter) {
        return (TableRegistry) sinter;
    }

    /** Makes the ORC file, folder or glob at a location a table. It replaces any table of that name. */
    void register(String name, Storage storage, String location);
}
