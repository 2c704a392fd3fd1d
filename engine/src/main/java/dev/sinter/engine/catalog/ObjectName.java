package dev.sinter.engine.catalog;

import static dev.sinter.ErrorCondition.INVALID_SCHEMA_OR_RELATION_NAME;
import static dev.sinter.ErrorCondition.REQUIRES_SINGLE_PART_NAMESPACE;

import dev.sinter.SinterException;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The name of a table, a view or a function, in lower case. A temporary one has no database. */
public record ObjectName(String database, String name) {
    public static final String CATALOG = "spark_catalog";
    public static final String GLOBAL = "global_temp";

    public static ObjectName temporary(String name) {
        return new ObjectName("", name.toLowerCase(Locale.ROOT));
    }

    /** Returns the temporary name that some parts spell, or null if they spell none. */
    public static @Nullable ObjectName temporary(List<String> parts) {
        String qualifier = String.join(".", parts.subList(0, parts.size() - 1)).toLowerCase(Locale.ROOT);
        boolean fits = parts.size() == 1 || qualifier.equals("session") || qualifier.equals("system.session");
        return fits ? temporary(parts.get(parts.size() - 1)) : null;
    }

    /** Returns the name in a database that some parts spell, or null if they spell none. */
    static @Nullable ObjectName find(List<String> parts, Settings settings) {
        int last = parts.size() - 1;
        if (last > 2 || (last == 2 && !parts.get(0).equalsIgnoreCase(CATALOG))) {
            return null;
        }
        String database = last == 0 ? settings.get(Setting.DATABASE) : parts.get(last - 1);
        return new ObjectName(database.toLowerCase(Locale.ROOT), parts.get(last).toLowerCase(Locale.ROOT));
    }

    /** Returns the name for something new in a database. */
    public static ObjectName of(List<String> parts, Settings settings) {
        ObjectName name = find(parts, settings);
        if (name == null) {
            throw new SinterException(
                    REQUIRES_SINGLE_PART_NAMESPACE,
                    "`" + String.join(".", parts) + "` is not in " + CATALOG
                            + ", the only catalog. Write database.name.");
        }
        checked(name.name);
        return name;
    }

    /** Returns the database that some parts spell. */
    public static String database(List<String> parts) {
        boolean inCatalog = parts.size() == 2 && parts.get(0).equalsIgnoreCase(CATALOG);
        return String.join(".", parts.subList(inCatalog ? 1 : 0, parts.size())).toLowerCase(Locale.ROOT);
    }

    /** A name becomes that of a folder, so it may hold nothing that means something in a path. */
    static boolean isValid(String name) {
        return !name.isEmpty() && name.chars().allMatch(c -> c == '_' || (c < 128 && Character.isLetterOrDigit(c)));
    }

    public static String checked(String name) {
        if (!isValid(name)) {
            throw new SinterException(
                    INVALID_SCHEMA_OR_RELATION_NAME,
                    "`" + name + "` cannot name a table or a database. Use letters, digits and _.");
        }
        return name;
    }

    /** Returns the name of some files, which no table can have. */
    static ObjectName ofPath(String format, String path) {
        return new ObjectName(format, "`" + path + "`");
    }

    public boolean isPath() {
        return !database.isEmpty() && name.startsWith("`");
    }

    public boolean isTemporary() {
        return database.isEmpty() || database.equals(GLOBAL);
    }

    /** Returns all that may qualify it. */
    public List<String> parts() {
        return database.isEmpty()
                ? List.of(name)
                : isTemporary() ? List.of(database, name) : List.of(CATALOG, database, name);
    }

    @Override
    public String toString() {
        return database.isEmpty() ? name : database + "." + name;
    }
}
