package dev.sinter.engine.settings;

import static dev.sinter.ErrorCondition.SQL_CONF_NOT_FOUND;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Suggestions;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides on the keys that neither the engine nor a format reads. The lists are loaded when the first such key is met. */
final class SparkKeys {
    private static final Properties FIXED = load("fixed");
    private static final Properties TUNING = load("tuning");
    private static final Properties STATIC = load("static");

    /** Parts of Spark that no batch job's answers depend on, and whose keys are not all listed. */
    private static final Pattern OPEN_FAMILIES = Pattern.compile(
            "spark\\.sql\\.(adaptive|artifact|catalog|connect|execution|hive|pipelines|pyspark|python|streaming|thriftServer)\\..+");

    private static final int MAX_TYPOS = 2;

    private SparkKeys() {}

    private static Properties load(String name) {
        Properties keys = new Properties();
        try (InputStream list = Objects.requireNonNull(SparkKeys.class.getResourceAsStream(name + ".properties"))) {
            keys.load(list);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return keys;
    }

    /** Throws unless Sinter's answers are Spark's under this value. {@code followed} are the keys that Sinter reads. */
    static void check(String key, String value, Set<String> followed) {
        String right = FIXED.getProperty(key);
        if (right != null && Stream.of(right.split("\\|", -1)).noneMatch(value::equalsIgnoreCase)) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    key + " changes Spark's answers, and Sinter gives only those of "
                            + (right.isEmpty() ? "its default" : right.replace("|", " or ")) + ". Remove the setting.");
        }
        checkKnown(key, followed);
    }

    /** Throws if a key looks like a setting's, and is none. */
    static void checkKnown(String key, Set<String> followed) {
        if (FIXED.containsKey(key) || TUNING.containsKey(key) || STATIC.containsKey(key)) {
            return;
        }
        List<String> known = new ArrayList<>(followed);
        Stream.of(FIXED, TUNING, STATIC).forEach(keys -> known.addAll(new TreeSet<>(keys.stringPropertyNames())));
        boolean reserved = key.startsWith("sinter.")
                || (key.startsWith("spark.sql.") && !OPEN_FAMILIES.matcher(key).matches());
        if (reserved || known.stream().anyMatch(other -> Suggestions.isWithin(MAX_TYPOS, key, other))) {
            throw new SinterException(
                    SQL_CONF_NOT_FOUND,
                    "There is no setting " + key + "." + Suggestions.didYouMean(key, known)
                            + " Give a variable of your own a name that is less like Spark's.");
        }
    }

    static boolean isStatic(String key) {
        return STATIC.containsKey(key);
    }

    static @Nullable String defaultOf(String key) {
        String value = TUNING.getProperty(key, FIXED.getProperty(key, ""));
        return value.isEmpty() ? null : value.replaceFirst("\\|.*", "");
    }
}
