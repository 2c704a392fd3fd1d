package dev.sinter.engine.settings;

import static dev.sinter.ErrorCondition.CANNOT_MODIFY_CONFIG;
import static dev.sinter.ErrorCondition.CANNOT_MODIFY_STATIC_CONFIG;
import static dev.sinter.ErrorCondition.INVALID_CONF_VALUE;
import static dev.sinter.ErrorCondition.SQL_CONF_NOT_FOUND;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.runtime.Zones;
import dev.sinter.spi.split.Budget;
import java.time.ZoneId;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** An immutable value for every setting that Sinter reads, and the variables that a job has set beside them. */
public final class Settings {
    private static final String HIVE_VARIABLE = "hivevar:";

    private final Map<String, String> values;
    private final Map<String, String> variables;
    private final ZoneId zone;
    private final boolean caseSensitive;

    private Settings(Map<String, String> values, Map<String, String> variables) {
        this.values = values;
        this.variables = variables;
        this.zone = Zones.find(get(Setting.TIME_ZONE)).orElseThrow();
        this.caseSensitive = isOn(Setting.CASE_SENSITIVE);
    }

    /** Returns the engine's defaults together with those that the formats bring. */
    public static Settings defaults(Map<String, String> ofFormats) {
        Map<String, String> values = new TreeMap<>(ofFormats);
        for (Setting setting : Setting.values()) {
            values.put(setting.key(), setting.defaultValue());
        }
        return new Settings(Collections.unmodifiableMap(values), Map.of());
    }

    /** Changes a setting of a running {@code Sinter}. */
    public Settings with(String key, String value) {
        boolean fixedAtStart = key.equals(Setting.WAREHOUSE.key())
                ? !value.equals(get(key))
                : !values.containsKey(key) && key.startsWith("spark.") && SparkKeys.isStatic(key);
        if (fixedAtStart) {
            throw new SinterException(
                    key.startsWith("spark.sql.") ? CANNOT_MODIFY_STATIC_CONFIG : CANNOT_MODIFY_CONFIG,
                    key + " is fixed at the start, here as in Spark. Give it to the builder, or with --conf.");
        }
        return startingWith(key, value);
    }

    /** Changes some settings, in their order, before there is a {@code Sinter}. */
    public Settings startingWith(Map<String, String> changes) {
        Settings settings = this;
        for (Map.Entry<String, String> change : changes.entrySet()) {
            settings = settings.startingWith(change.getKey(), change.getValue());
        }
        return settings;
    }

    private Settings startingWith(String given, String value) {
        String key = given.replaceFirst("^(hivevar|hiveconf):", "");
        if (!values.containsKey(key) || given.startsWith(HIVE_VARIABLE)) {
            // Every key of Spark's has several parts.
            if (key.contains(".") && !given.startsWith(HIVE_VARIABLE)) {
                SparkKeys.check(key, value.strip(), values.keySet());
            }
            return new Settings(values, changed(variables, key, value));
        }
        if (!key.equals(given)) {
            return with(key, value);
        }
        try {
            Settings settings = new Settings(changed(values, key, checked(key, value.strip())), variables);
            settings.budget();
            return settings;
        } catch (IllegalArgumentException wrong) {
            throw new SinterException(
                    INVALID_CONF_VALUE, "'" + value + "' is no value for " + key + ". " + wrong.getMessage());
        }
    }

    /** Takes a key, or with null all of them, back to what it was at the start. The current database stays. */
    public Settings reset(@Nullable String key, Settings start) {
        if (key == null) {
            return start.with(Setting.DATABASE.key(), get(Setting.DATABASE));
        }
        return values.containsKey(key)
                ? new Settings(changed(values, key, start.values.get(key)), variables)
                : new Settings(values, changed(variables, key, start.variables.get(key)));
    }

    private static Map<String, String> changed(Map<String, String> map, String key, @Nullable String value) {
        Map<String, String> changed = new TreeMap<>(map);
        changed.compute(key, (same, old) -> value);
        return Collections.unmodifiableMap(changed);
    }

    private String checked(String key, String value) {
        for (Setting setting : Setting.values()) {
            if (setting.key().equals(key)) {
                return setting.check(value);
            }
        }
        String current = get(key);
        return current.equals("true") || current.equals("false") ? Setting.flag(value) : value;
    }

    /** Returns the value of a setting or a variable, or null if it has none. */
    public @Nullable String find(String given) {
        String key = given.startsWith("hive") ? given.replaceFirst("^(hivevar|hiveconf):", "") : given;
        String value = values.getOrDefault(key, variables.get(key));
        return value == null && key.startsWith("spark.") ? SparkKeys.defaultOf(key) : value;
    }

    public String get(String key) {
        String value = find(key);
        if (value == null) {
            throw new SinterException(
                    SQL_CONF_NOT_FOUND,
                    "There is no setting " + key + "." + Suggestions.didYouMean(key, keys())
                            + " SET with no key lists them all.");
        }
        return value;
    }

    /** Returns a value as {@code SET key} shows it. A near miss of a known key is refused. */
    public String show(String key) {
        String value = find(key);
        if (value == null && key.contains(".")) {
            SparkKeys.checkKnown(key, values.keySet());
        }
        return value == null ? "<undefined>" : value;
    }

    public String get(Setting setting) {
        return Objects.requireNonNull(values.get(setting.key()));
    }

    public boolean isOn(Setting flag) {
        return get(flag).equals("true");
    }

    public long number(Setting setting) {
        return Long.parseLong(get(setting));
    }

    public boolean ansi() {
        return isOn(Setting.ANSI);
    }

    public boolean caseSensitive() {
        return caseSensitive;
    }

    public ZoneId zone() {
        return zone;
    }

    public Budget budget() {
        return new Budget((int) number(Setting.METHOD_BYTES), (int) number(Setting.CLASS_CONSTANTS));
    }

    /** Returns all that a statement is compiled under. Variables are not: they have gone into its text. */
    public Map<String, String> asMap() {
        return values;
    }

    /** Returns the keys of the settings and the variables, in order. */
    public Set<String> keys() {
        Set<String> keys = new TreeSet<>(values.keySet());
        keys.addAll(variables.keySet());
        return keys;
    }
}
