package dev.sinter.spi.format;

import dev.sinter.Sinter;

/** The tables of a {@link Sinter}, for those that no {@link java.nio.file.Path} can name. Only Sinter implements it. */
public interface TableRegistry {
    /** Returns the registry that a {@code Sinter} shares with all that were derived from it. */
    static TableRegistry of(Sinter sinter) {
        return (TableRegistry) sinter;
    }

    /** Does as {@link Sinter#register(String, java.nio.file.Path)} for a location of any storage. */
    void register(String name, Storage storage, String location);

    /** Makes a source a table in a format that is named, with the source's schema and options. */
    void register(String name, String format, TableSource source);

    /** Registers a table of the caller's own. Queries read its vectors in place. */
    void register(String name, Table table);
}
