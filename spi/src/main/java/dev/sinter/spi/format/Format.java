package dev.sinter.spi.format;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A way to keep tables, such as a file format. Found through {@link java.util.ServiceLoader}; thread-safe. SQL reaches it
 * by its name, as in {@code FROM name.`location`} and {@code USING name}.
 */
public interface Format {
    /** Returns the name by which SQL knows the format, in lower case. */
    String name();

    /** Returns the settings that this format reads, with their defaults. */
    default Map<String, String> settings() {
        return Map.of();
    }

    /** Returns whether a file's name ends as those of this format do. By default that is with a dot and the name. */
    default boolean ownsName(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith("." + name());
    }

    /** Returns whether a location for which no format was named holds this one, judging by the names of files. */
    default boolean recognizes(Storage storage, String location) {
        return ownsName(location);
    }

    /**
     * Returns the format as it serves a location for which none was named. Its options may then have other defaults:
     * those that suit a file that a person saved, or will open.
     */
    default Format chosenFor(String location) {
        return this;
    }

    /** Returns a table. It reads nothing yet, and holds nothing open. An option that it does not know is refused. */
    Table open(TableSource source, FormatContext context);

    /** Starts to write a table. A schema or an option that the format cannot take is refused before anything is written. */
    default TableWriter write(WriteRequest request, FormatContext context) throws IOException {
        throw new SinterException(UNSUPPORTED_FEATURE, "The format " + name() + " cannot be written. Choose another.");
    }

    /** Returns the folder of a table that is partitioned by some columns, or by none. */
    default TableFolder folder(WritableStorage storage, String location, List<String> partitionColumns) {
        throw new SinterException(
                UNSUPPORTED_FEATURE, "A table of the format " + name() + " cannot be changed. Choose another.");
    }

    /** Returns those of a table's options that are for writing, or else for reading. One that is for neither is refused. */
    default Map<String, String> optionsFor(boolean writing, Map<String, String> options, FormatContext context) {
        return options;
    }
}
