package dev.sinter.connector.jdbc.session;

import dev.sinter.connector.jdbc.error.SqlErrors;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a URL and its properties ask for. Where both have a key, the URL wins. */
public final class ConnectionOptions {
    public static final String PREFIX = "jdbc:sinter:";

    private static final String WAREHOUSE = "spark.sql.warehouse.dir";
    private static final String TABLE = "table.";
    private static final String TABLE_OPTION = "tableOption.";

    private final String url;
    private final Map<Option, String> options = new TreeMap<>();
    private final Map<String, String> sharedSettings = new TreeMap<>();
    private final Map<String, String> ownSettings = new TreeMap<>();
    private final Map<String, String> tables = new TreeMap<>();
    private final Map<String, Map<String, String>> tableOptions = new TreeMap<>();
    private final List<String> ignored = new ArrayList<>();

    private ConnectionOptions(String url) {
        this.url = url;
    }

    /** Reads a URL that starts with {@link #PREFIX}. */
    public static ConnectionOptions parse(String url, @Nullable Properties properties) throws SQLException {
        ConnectionOptions parsed = new ConnectionOptions(url);
        Map<String, String> inUrl = keysOf(url);
        for (Map.Entry<String, String> property : keysOf(properties).entrySet()) {
            if (!inUrl.containsKey(property.getKey())) {
                parsed.add(property.getKey(), property.getValue(), false);
            }
        }
        for (Map.Entry<String, String> entry : inUrl.entrySet()) {
            parsed.add(entry.getKey(), entry.getValue(), true);
        }
        for (String table : parsed.tableOptions.keySet()) {
            if (!parsed.tables.containsKey(table)) {
                throw SqlErrors.invalidUrl("`" + table + "` has options but no path. Add " + TABLE + table + "=PATH.");
            }
        }
        return parsed;
    }

    private static Map<String, String> keysOf(@Nullable Properties properties) {
        Map<String, String> keys = new TreeMap<>();
        if (properties != null) {
            properties.stringPropertyNames().forEach(key -> keys.put(key, properties.getProperty(key)));
            // Those leave out a value such as Boolean.TRUE, which pools pass on as they were given it.
            properties.forEach((key, value) -> keys.put(key.toString(), value.toString()));
        }
        return keys;
    }

    private static Map<String, String> keysOf(String url) throws SQLException {
        List<String> parts = List.of(url.substring(PREFIX.length()).split("\\?", 2));
        String folder = parts.get(0);
        if (folder.startsWith("//") || folder.matches("(?s).*[;=&].*|(?i)(:|mem(ory)?:).*")) {
            // These are other drivers' habits, and would otherwise become the name of a folder.
            throw SqlErrors.invalidUrl(
                    "'" + folder + "' is not a folder. Write " + PREFIX + "[warehouse folder][?key=value&key=value].");
        }
        Map<String, String> keys = new LinkedHashMap<>();
        for (String pair :
                parts.size() == 1 ? List.<String>of() : List.of(parts.get(1).split("&", -1))) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                keys.put(decode(pair.substring(0, equals)), decode(pair.substring(equals + 1)));
            } else if (!pair.isEmpty()) {
                throw SqlErrors.invalidUrl("'" + pair + "' in the URL is not of the form key=value.");
            }
        }
        if (!folder.isEmpty() && keys.put(WAREHOUSE, decode(folder)) != null) {
            throw SqlErrors.invalidUrl("The URL has both a folder and " + WAREHOUSE + ". Give one.");
        }
        return keys;
    }

    private static String decode(String text) throws SQLException {
        try {
            // A plus stays one, as in the zone +01:00.
            return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException malformed) {
            throw SqlErrors.invalidUrl(
                    "'" + text + "' in the URL has a malformed escape. Write a percent sign as %25.");
        }
    }

    private void add(String key, String value, boolean inUrl) throws SQLException {
        Option option = Option.find(key);
        if (option != null) {
            options.put(option, value);
        } else if (key.startsWith(TABLE) && key.length() > TABLE.length()) {
            tables.put(key.substring(TABLE.length()), value);
        } else if (key.startsWith(TABLE_OPTION)) {
            int dot = key.lastIndexOf('.');
            if (dot < TABLE_OPTION.length()) {
                throw SqlErrors.invalidUrl(key + " names no table. Write " + TABLE_OPTION + "TABLE.OPTION.");
            }
            tableOptions
                    .computeIfAbsent(key.substring(TABLE_OPTION.length(), dot), table -> new TreeMap<>())
                    .put(key.substring(dot + 1), value);
        } else if (key.contains(".") || key.startsWith("hivevar:")) {
            (inUrl || key.equals(WAREHOUSE) ? sharedSettings : ownSettings).put(key, value);
        } else if (!key.equals("user") && !key.equals("password")) {
            String problem = "There is no option " + key + ". Use one of "
                    + Stream.of(Option.values()).map(Option::key).toList() + ", or hivevar:" + key + " for a variable.";
            if (inUrl) {
                throw SqlErrors.invalidUrl(problem);
            }
            // Tools add properties of their own, which their users cannot take away.
            ignored.add(problem);
        }
    }

    /** Returns the driver's options, with the values that they have here. */
    public DriverPropertyInfo[] describe() {
        return Stream.of(Option.values())
                .map(option -> {
                    DriverPropertyInfo info = new DriverPropertyInfo(option.key(), options.get(option));
                    info.description = option.description();
                    return info;
                })
                .toArray(DriverPropertyInfo[]::new);
    }

    String url() {
        return url;
    }

    EngineSpec engine() {
        Map<Option, String> shared = new TreeMap<>(options);
        shared.keySet().removeAll(Set.of(Option.READ_ONLY, Option.DATABASE));
        return new EngineSpec(shared, sharedSettings, tables, tableOptions);
    }

    /** Returns the settings that only this connection has. */
    Map<String, String> settings() {
        return ownSettings;
    }

    boolean readOnly() throws SQLException {
        return Option.READ_ONLY.parseBoolean(options.getOrDefault(Option.READ_ONLY, "false"));
    }

    @Nullable
    String database() {
        return options.get(Option.DATABASE);
    }

    /** Returns a warning for each property that has no effect. */
    List<String> ignored() {
        return ignored;
    }
}
