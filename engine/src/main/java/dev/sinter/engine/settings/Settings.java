package dev.sinter.engine.settings;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.runtime.Zones;
import dev.sinter.spi.split.Budget;
import java.time.ZoneId;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** An immutable value for every known setting. */
public final class Settings {
    private final Map<String, String> values;
    private final ZoneId zone;

    private Settings(Map<String, String> values) {
        this.values = Collections.unmodifiableMap(values);
        this.zone = Zones.find(get(Setting.TIME_ZONE.key())).orElseThrow();
    }

    /** Returns the engine's defaults together with those that the formats bring. */
    public static Settings defaults(Map<String, String> ofFormats) {
        Map<String, String> values = new TreeMap<>(ofFormats);
        for (Setting setting : Setting.values()) {
            values.put(setting.key(), setting.defaultValue());
        }
        return new Settings(values);
    }

    public Settings with(String key, String value) {
        Map<String, String> changed = new TreeMap<>(values);
        try {
            changed.put(key, checked(key, value.strip()));
            Settings settings = new Settings(changed);
            settings.budget();
            return settings;
        } catch (IllegalArgumentException wrong) {
            throw new SinterException(
                    "INVALID_CONF_VALUE", "'" + value + "' is no value for " + key + ". " + wrong.getMessage());
        }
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

    public String get(String key) {
        String value = values.get(key);
        if (value == null) {
            throw new SinterException(
                    "SQL_CONF_NOT_FOUND",
                    "There is no setting " + key + "." + Suggestions.didYouMean(key, values.keySet())
                            + " SET with no key lists them all.");
        }
        return value;
    }

    public boolean isOn(Setting flag) {
        return get(flag.key()).equals("true");
    }

    public long number(Setting setting) {
        return Long.parseLong(get(setting.key()));
    }

    public boolean ansi() {
        return isOn(Setting.ANSI);
    }

    public ZoneId zone() {
        return zone;
    }

    public Budget budget() {
        return new Budget(
                Integer.parseInt(get(Setting.METHOD_BYTES.key())),
                Integer.parseInt(get(Setting.CLASS_CONSTANTS.key())));
    }

    public Map<String, String> asMap() {
        return values;
    }
}
