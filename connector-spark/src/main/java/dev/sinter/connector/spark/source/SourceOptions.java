package dev.sinter.connector.spark.source;

import static dev.sinter.ErrorCondition.PATH_NOT_FOUND;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.spark.sql.connector.catalog.TableCatalog;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;

/** The options of the source. Each is honoured, is a setting for Hadoop, or is refused. */
record SourceOptions(CaseInsensitiveStringMap given) {
    /** The options that take the place of a setting of the session. */
    private static final Map<String, String> SETTINGS = Map.of(
            "mergeschema", "spark.sql.orc.mergeSchema",
            "ignorecorruptfiles", "spark.sql.files.ignoreCorruptFiles",
            "ignoremissingfiles", "spark.sql.files.ignoreMissingFiles");

    /** A name with a dot is Hadoop's, unless it is meant for a reader, which would not see it. */
    private static final Pattern FOR_HADOOP = Pattern.compile("(?!(spark|sinter|orc|hive|mapred|mapreduce)\\.).+\\..+");

    SourceOptions {
        for (String name : optionsAmong(given)) {
            if (!isTaken(name.toLowerCase(Locale.ROOT))) {
                throw new SinterException(
                        UNSUPPORTED_FEATURE,
                        "The source sinter has no option `" + name + "`. It takes `sql`, `mergeSchema`, settings of"
                                + " Hadoop's file systems, and one `path`, which may be a glob such as"
                                + " /data/{a,b}/*.orc.");
            }
        }
    }

    /** A catalog mixes a table's options with its properties, but repeats each option under a prefix. */
    private static List<String> optionsAmong(CaseInsensitiveStringMap given) {
        boolean ofCatalog = given.containsKey(TableCatalog.PROP_PROVIDER);
        return given.asCaseSensitiveMap().keySet().stream()
                .filter(name -> !ofCatalog || given.containsKey(TableCatalog.OPTION_PREFIX + name))
                .toList();
    }

    private static boolean isTaken(String name) {
        return name.equals("path")
                || name.equals("sql")
                || SETTINGS.containsKey(name)
                || FOR_HADOOP.matcher(name).matches();
    }

    String path() {
        String path = given.getOrDefault("path", "");
        if (path.isEmpty()) {
            throw new SinterException(
                    PATH_NOT_FOUND, "The source sinter was given no path. Use load(path), or the option `path`.");
        }
        return path;
    }

    @Nullable
    String statement() {
        return given.get("sql");
    }

    /** Returns the settings of the session that these options override. */
    Map<String, String> settings() {
        Map<String, String> settings = new TreeMap<>();
        SETTINGS.forEach((option, setting) -> {
            if (given.containsKey(option)) {
                settings.put(setting, given.get(option));
            }
        });
        return settings;
    }

    /** By the time of a scan, a table's files and columns are settled. */
    void requireUnchangedBy(CaseInsensitiveStringMap ofScan) {
        ofScan.asCaseSensitiveMap().forEach((name, value) -> {
            if (!value.equals(given.get(name))) {
                throw new SinterException(
                        UNSUPPORTED_FEATURE,
                        "The option `" + name + "` cannot be given to one scan of a sinter table. Give it where the"
                                + " table is created or loaded.");
            }
        });
    }
}
