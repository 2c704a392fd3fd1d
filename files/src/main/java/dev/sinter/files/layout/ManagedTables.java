package dev.sinter.files.layout;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.spi.format.Storage;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Refuses folders in which a log or a naming scheme says which files count. Read as plain files, they would give rows that
 * were deleted or never committed.
 */
public final class ManagedTables {
    private static final String ICEBERG_FOLDER = "metadata";
    /** What a folder of each of these names makes of the folder that holds it. */
    private static final Map<String, String> MARKERS = Map.of(
            "_delta_log",
            "a Delta Lake table",
            ".hoodie",
            "a Hudi table",
            "_spark_metadata",
            "the output of a Spark streaming sink",
            ICEBERG_FOLDER,
            "an Iceberg table");

    private static final Pattern ICEBERG_FILE = Pattern.compile(".*\\.metadata\\.json(\\.gz)?");
    private static final Pattern ACID_FOLDER =
            Pattern.compile("(?:base|(?:delete_)?delta_\\d{7,})_(\\d{7,}|-\\d+)(_\\w+)?");
    private static final Pattern ACID_FILE = Pattern.compile("bucket_\\d+.*|_orc_acid_version|_metadata_acid");

    private ManagedTables() {}

    /** Refuses a folder that is such a table, or one of the folders of a Hive ACID table. */
    public static void refuse(Storage storage, Storage.Entry folder, List<Storage.Entry> children) throws IOException {
        Matcher acid = ACID_FOLDER.matcher(folder.name());
        // Hive pads a write's number with zeros. Without them, it may be somebody's date.
        if (acid.matches() && (acid.group(1).startsWith("0") || anyNamed(ACID_FILE, children))) {
            throw refusal(folder, "part of a Hive ACID table");
        }
        for (Storage.Entry child : children) {
            if (isMarker(storage, child)) {
                throw refusal(folder, Objects.requireNonNull(MARKERS.get(child.name())));
            }
        }
    }

    /** Refuses files and folders that lie anywhere inside such a table. */
    public static void refuseAround(Storage storage, List<Storage.Entry> entries) throws IOException {
        Set<String> seen = new HashSet<>();
        for (Storage.Entry entry : entries) {
            String folder = Locations.parent(storage.resolve(entry.location()));
            while (folder != null && seen.add(folder)) {
                refuseAbove(storage, folder);
                folder = Locations.parent(folder);
            }
        }
    }

    /** A folder above may hold a great deal, so it is listed only when there is a sign. */
    private static void refuseAbove(Storage storage, String location) {
        try {
            boolean suspect = ACID_FOLDER
                    .matcher(location.substring(location.lastIndexOf('/') + 1))
                    .matches();
            for (String marker : MARKERS.keySet()) {
                suspect = suspect
                        || storage.find(Locations.child(location, marker)).isPresent();
            }
            Optional<Storage.Entry> folder = suspect ? storage.find(location) : Optional.empty();
            if (folder.isPresent()) {
                refuse(storage, folder.get(), storage.list(folder.get()));
            }
        } catch (IOException e) {
            // The right to read a table need not extend to what lies around it.
        }
    }

    private static boolean isMarker(Storage storage, Storage.Entry entry) throws IOException {
        return entry.isFolder()
                && MARKERS.containsKey(entry.name())
                && (!entry.name().equals(ICEBERG_FOLDER) || anyNamed(ICEBERG_FILE, storage.list(entry)));
    }

    private static boolean anyNamed(Pattern pattern, List<Storage.Entry> entries) {
        return entries.stream().anyMatch(entry -> pattern.matcher(entry.name()).matches());
    }

    private static SinterException refusal(Storage.Entry folder, String kind) {
        return new SinterException(
                UNSUPPORTED_FEATURE,
                folder.location() + " is " + kind + ", which is more than its files: they may hold rows that were"
                        + " deleted or never committed. Use an engine that knows such tables, or a plain copy.");
    }
}
