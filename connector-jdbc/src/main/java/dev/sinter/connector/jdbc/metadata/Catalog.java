package dev.sinter.connector.jdbc.metadata;

import dev.sinter.Row;
import dev.sinter.connector.jdbc.session.Session;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import dev.sinter.types.VarcharType;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the catalog through {@code SHOW} and {@code DESCRIBE}. */
public final class Catalog {
    /** The name of the only catalog. */
    public static final String NAME = "spark_catalog";

    private static final String GLOBAL = "global_temp";
    private static final Pattern TEXT_WITH_LENGTH = Pattern.compile("(?i)(var)?char\\((\\d+)\\)");

    /** A table or a view. The database of a temporary one is empty. */
    record Relation(String database, String name, boolean isView) {
        String sql() {
            return (database.isEmpty() ? "" : Session.quote(database) + ".") + Session.quote(name);
        }

        @Nullable
        String schema() {
            return database.isEmpty() ? null : database;
        }

        @Nullable
        String catalog() {
            return database.isEmpty() || database.equals(GLOBAL) ? null : NAME;
        }

        String type() {
            return isView ? "VIEW" : "TABLE";
        }
    }

    record Column(
            String name,
            DataType type,
            @Nullable String comment,
            @Nullable String defaultValue) {}

    /** A function. The database of a built-in or temporary one is empty. */
    record Routine(String database, String name) {}

    private final Session session;

    Catalog(Session session) {
        this.session = session;
    }

    /** Whether an argument leaves the only catalog in. Tools pass the empty name when they mean no particular one. */
    public static boolean isNamedBy(@Nullable String catalog) {
        return catalog == null || catalog.isEmpty() || catalog.equalsIgnoreCase(NAME);
    }

    /** Returns the databases in order, with that of global temporary views if it has any. */
    List<String> schemas() throws SQLException {
        Set<String> names = new TreeSet<>(databases());
        if (!listed("TABLES", GLOBAL).stream().allMatch(name -> name.get(0).isEmpty())) {
            names.add(GLOBAL);
        }
        return List.copyOf(names);
    }

    private List<String> databases() throws SQLException {
        return query("SHOW DATABASES").stream().map(row -> text(row, 0)).toList();
    }

    /** Returns the matching tables and views, by database and then by name. */
    List<Relation> relations(SearchPattern schema, SearchPattern table) throws SQLException {
        Set<Relation> found =
                new TreeSet<>(Comparator.comparing(Relation::database).thenComparing(Relation::name));
        Set<String> databases =
                new TreeSet<>(databases().stream().filter(schema).toList());
        // Every listing has the temporary views too, and this database always exists.
        databases.add(GLOBAL);
        for (String database : databases) {
            Set<List<String>> views = listed("VIEWS", database);
            for (List<String> name : listed("TABLES", database)) {
                if (schema.test(name.get(0)) && table.test(name.get(1))) {
                    found.add(new Relation(name.get(0), name.get(1), views.contains(name)));
                }
            }
        }
        return List.copyOf(found);
    }

    private Set<List<String>> listed(String what, String database) throws SQLException {
        return query("SHOW " + what + " IN " + Session.quote(database)).stream()
                .map(row -> List.of(text(row, 0), text(row, 1)))
                .collect(Collectors.toSet());
    }

    @Nullable
    String commentOn(Relation relation) throws SQLException {
        return section(describe(relation), "# Detailed Table Information").stream()
                .filter(row -> text(row, 0).equals("Comment"))
                .map(row -> text(row, 1))
                .findFirst()
                .orElse(null);
    }

    List<Column> columnsOf(Relation relation) throws SQLException {
        List<Row> description = describe(relation);
        Map<String, String> defaults = new HashMap<>();
        section(description, "# Column Default Values").forEach(row -> defaults.put(text(row, 0), text(row, 2)));
        return description.stream()
                .takeWhile(row -> !isHeading(row))
                .map(row ->
                        new Column(text(row, 0), typeOf(text(row, 1)), row.getString(2), defaults.get(text(row, 0))))
                .toList();
    }

    /** One table whose files are gone must not keep a tool from showing the rest, so its error becomes a warning. */
    private List<Row> describe(Relation relation) throws SQLException {
        try {
            return query("DESCRIBE TABLE EXTENDED " + relation.sql());
        } catch (SQLException error) {
            session.checkOpen();
            if (Thread.currentThread().isInterrupted()) {
                throw error;
            }
            session.warnings().add(relation.sql() + " cannot be described: " + error.getMessage());
            return List.of();
        }
    }

    private static List<Row> section(List<Row> description, String heading) {
        return description.stream()
                .dropWhile(row -> !(isHeading(row) && text(row, 0).equals(heading)))
                .skip(1)
                .takeWhile(row -> !text(row, 0).isEmpty())
                .toList();
    }

    /** A column may have any name, so a heading is known by its lack of a type. */
    private static boolean isHeading(Row row) {
        return text(row, 1).isEmpty();
    }

    private static DataType typeOf(String ddl) {
        // Parsing would drop the length.
        Matcher text = TEXT_WITH_LENGTH.matcher(ddl);
        if (!text.matches()) {
            return DataType.parse(ddl);
        }
        int length = Integer.parseInt(text.group(2));
        return text.group(1) == null ? CharType.of(length) : VarcharType.of(length);
    }

    /** Returns all functions, by database and then by name. */
    List<Routine> routines() throws SQLException {
        Set<Routine> found =
                new TreeSet<>(Comparator.comparing(Routine::database).thenComparing(Routine::name));
        for (String database : databases()) {
            String qualifier = NAME + "." + database + ".";
            for (Row row : session.query(database, "SHOW FUNCTIONS", List.of())) {
                String name = text(row, 0);
                found.add(
                        name.startsWith(qualifier)
                                ? new Routine(database, name.substring(qualifier.length()))
                                : new Routine("", name));
            }
        }
        return List.copyOf(found);
    }

    private List<Row> query(String sql) throws SQLException {
        return session.query(sql, List.of());
    }

    private static String text(Row row, int index) {
        return Objects.requireNonNullElse(row.getString(index), "");
    }
}
