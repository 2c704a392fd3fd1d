package dev.sinter.spi.format;

import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The folder of a table, for the statements that change it without writing rows. A partition is the value of each
 * partition column, as {@link TableWriter#newPart} takes them. A reader sees all of a change or none of it.
 */
public interface TableFolder {
    /** Completes the commit that a dead writer may have left, so that the table's companions can be read. */
    void recover() throws IOException;

    /** Returns the partitions that have a folder, empty ones included, by the path of that folder. */
    SortedMap<String, List<@Nullable String>> partitions() throws IOException;

    /** Makes an empty partition, unless it exists. */
    void add(List<@Nullable String> partition) throws IOException;

    /** Gives the data of a partition, by its path, to another, which must not exist. */
    void rename(String path, List<@Nullable String> partition) throws IOException;

    /** Deletes the data of some partitions, and leaves them empty. A table without partition columns has one, of no values. */
    void truncate(Predicate<List<@Nullable String>> partitions) throws IOException;

    /** Deletes some partitions. */
    void drop(Predicate<List<@Nullable String>> partitions) throws IOException;

    /** Deletes all data, and then these companions. The folder stays only if it holds something else. */
    void dropAll(List<String> companions) throws IOException;
}
