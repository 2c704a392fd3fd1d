package dev.sinter.engine.catalog;

import static dev.sinter.ErrorCondition.SCHEMA_NOT_EMPTY;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.DatabaseDefinition;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableSource;
import dev.sinter.spi.format.WritableStorage;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The databases and their tables, which are folders in Spark's layout. Each lookup reads the folders, so that it sees what
 * other processes have done. Thread-safe.
 */
public final class Warehouse {
    public static final String DEFAULT = "default";

    private static final String TABLE_FILE = ".sinter-table.sql";
    private static final String DATABASE_FILE = ".sinter-database.sql";
    private static final String DATABASE_ENDING = ".db";

    /** A folder, and the storage through which it may be reached. */
    public record Place(WritableStorage storage, String location) {
        Place child(String name) {
            return new Place(storage, location + "/" + name);
        }

        boolean isFolder() throws IOException {
            return storage.find(location).filter(Storage.Entry::isFolder).isPresent();
        }

        Optional<String> text() throws IOException {
            return storage.readText(location);
        }

        List<String> folderNames() throws IOException {
            Optional<Storage.Entry> folder = storage.find(location);
            return folder.isEmpty()
                    ? List.of()
                    : storage.list(folder.get()).stream()
                            .filter(Storage.Entry::isFolder)
                            .map(Storage.Entry::name)
                            .sorted()
                            .toList();
        }

        void write(String name, String text, boolean replace) throws IOException {
            storage.createFolder(location);
            storage.writeText(child(name).location, text, replace);
        }
    }

    private final WritableStorage local = WritableStorage.of(FileSystems.getDefault());
    private final WarehouseRoot root;
    private final Formats formats;
    private final Guards guards;

    /** The tables that were last found, which know their files. */
    private final Map<ObjectName, Relation.Stored> known = new ConcurrentHashMap<>();

    Warehouse(WarehouseRoot root, Formats formats, Guards guards) {
        this.root = root;
        this.formats = formats;
        this.guards = guards;
    }

    /** Returns whether it outlives its {@code Sinter}. */
    public boolean lasts() {
        return root.lasts();
    }

    public List<String> databases() throws IOException {
        Place top = homeOf(DEFAULT);
        Set<String> names = new TreeSet<>(Set.of(DEFAULT));
        for (String folder : top == null ? List.<String>of() : top.folderNames()) {
            String name = folder.substring(0, Math.max(0, folder.length() - DATABASE_ENDING.length()));
            if (folder.endsWith(DATABASE_ENDING) && ObjectName.isValid(name)) {
                names.add(name);
            }
        }
        return List.copyOf(names);
    }

    public @Nullable DatabaseDefinition database(String name) throws IOException {
        Place home = homeOf(name);
        if (home == null || !home.isFolder()) {
            return name.equals(DEFAULT) ? DatabaseDefinition.PLAIN : null;
        }
        Place file = home.child(DATABASE_FILE);
        return file.text()
                .map(text -> DefinitionText.databaseFrom(text, file.location))
                .orElse(DatabaseDefinition.PLAIN);
    }

    public void store(String name, DatabaseDefinition database) throws IOException {
        root.make();
        Place home = Objects.requireNonNull(homeOf(ObjectName.checked(name)));
        local.createFolder(home.location);
        if (!database.equals(DatabaseDefinition.PLAIN)) {
            home.write(DATABASE_FILE, DefinitionText.toFile(name, database), true);
        }
    }

    /** Removes a database that has no tables. */
    public void dropDatabase(String name) throws IOException {
        Place home = homeOf(name);
        Optional<Storage.Entry> folder = home == null ? Optional.empty() : local.find(home.location);
        if (home == null || folder.isEmpty()) {
            return;
        }
        for (Storage.Entry entry : local.list(folder.get())) {
            if (!entry.name().equals(DATABASE_FILE)) {
                throw new SinterException(
                        SCHEMA_NOT_EMPTY,
                        entry.location() + " is no table's data, so Sinter will not delete it. Move it away.");
            }
        }
        local.delete(home.child(DATABASE_FILE).location);
        local.delete(home.location);
    }

    private @Nullable Place homeOf(String database) {
        String top = root.find();
        if (top == null || !ObjectName.isValid(database)) {
            return null;
        }
        return database.equals(DEFAULT)
                ? new Place(local, top)
                : new Place(local, top).child(database + DATABASE_ENDING);
    }

    /** Returns the folder of a database's tables, if the warehouse has a place for it yet. */
    public @Nullable Place placeOf(String database) throws IOException {
        DatabaseDefinition definition = database(database);
        return definition == null || definition.location() == null ? homeOf(database) : at(definition.location());
    }

    private Place at(String location) {
        return new Place(guards.storageFor(location), location);
    }

    /** Returns the folder for a table's definition and, if it has no location, its data. */
    public Place homeOf(ObjectName table) throws IOException {
        root.make();
        return Objects.requireNonNull(placeOf(table.database())).child(table.name());
    }

    /** Returns a location in the form in which it is kept. As in Spark, a relative one starts at the database, if that lasts. */
    public String absolute(String location, String database) throws IOException {
        boolean relative = !location.startsWith("/") && !location.matches("[a-zA-Z][\\w+.-]*:.*");
        Place base = relative && lasts() ? placeOf(database) : null;
        Place place = at(base == null ? location : base.child(location).location);
        return place.storage.resolve(place.location);
    }

    public List<Relation.Stored> tables(String database, Settings settings) throws IOException {
        List<Relation.Stored> tables = new ArrayList<>();
        for (String name : tableNames(database)) {
            tables.add(Objects.requireNonNull(table(new ObjectName(database, name), settings)));
        }
        return tables;
    }

    public List<String> tableNames(String database) throws IOException {
        Place place = placeOf(database);
        List<String> names = new ArrayList<>();
        for (String name : place == null ? List.<String>of() : place.folderNames()) {
            if (has(new ObjectName(database, name))) {
                names.add(name);
            }
        }
        return names;
    }

    private @Nullable Place findHome(ObjectName name) throws IOException {
        boolean fits = ObjectName.isValid(name.name())
                && name.name().equals(name.name().toLowerCase(Locale.ROOT));
        Place database = fits ? placeOf(name.database()) : null;
        return database != null && database.child(name.name()).isFolder() ? database.child(name.name()) : null;
    }

    /** Returns whether there is a table of a name, without opening it. */
    public boolean has(ObjectName name) throws IOException {
        Place home = findHome(name);
        return home != null
                && (home.storage.find(home.child(TABLE_FILE).location).isPresent()
                        || formatIn(home).isPresent());
    }

    private Optional<Format> formatIn(Place home) {
        return formats.recognize(new TableSource(home.storage, home.location));
    }

    public Relation.@Nullable Stored table(ObjectName name, Settings settings) throws IOException {
        Place home = findHome(name);
        Relation.Stored table = home == null ? null : defined(name, home);
        if (home == null || table == null) {
            known.remove(name);
            return home == null
                    ? null
                    : formatIn(home)
                            .map(format -> inferred(name, home, format, settings))
                            .orElse(null);
        }
        if (!table.isManaged()) {
            return table;
        }
        // The commit of a writer that died may replace the definition, or delete it.
        table.folder().recover();
        return defined(name, home);
    }

    private Relation.@Nullable Stored defined(ObjectName name, Place home) throws IOException {
        Place file = home.child(TABLE_FILE);
        String text = file.text().orElse(null);
        Relation.Stored last = known.get(name);
        if (text == null
                || (last != null
                        && last.version().equals(text)
                        && (!last.isManaged() || last.location().equals(home.location)))) {
            return text == null ? null : last;
        }
        Relation.Stored table = stored(name, DefinitionText.tableFrom(text, file.location), home, text);
        known.put(name, table);
        return table;
    }

    private Relation.Stored inferred(ObjectName name, Place home, Format format, Settings settings) {
        Table files = formats.open(format, new TableSource(home.storage, home.location), settings);
        StructType schema = files.schema();
        List<ColumnDefinition> columns = new ArrayList<>(ColumnDefinition.allOf(schema));
        List<ColumnDefinition> keys =
                files.partitionColumns().stream().map(columns::get).toList();
        columns.removeAll(keys);
        keys.forEach(key -> columns.add(
                Types.isVoid(key.type()) ? new ColumnDefinition(key.name(), DataType.STRING, null, null) : key));
        TableDefinition definition = new TableDefinition(
                columns,
                keys.stream().map(ColumnDefinition::name).toList(),
                format.name(),
                Map.of(),
                null,
                null,
                Map.of(),
                List.of());
        return stored(name, definition, home, DefinitionText.toFile(name, definition));
    }

    /** Returns the table that a definition would make. */
    public Relation.Stored preview(ObjectName name, TableDefinition definition) throws IOException {
        return stored(name, definition, homeOf(name), DefinitionText.toFile(name, definition));
    }

    private Relation.Stored stored(ObjectName name, TableDefinition definition, Place home, String text) {
        Format format = formats.named(Objects.requireNonNull(definition.format()));
        Place data = definition.location() == null ? home : at(definition.location());
        LazyTable table = new LazyTable(settings -> {
            TableSource source = new TableSource(data.storage, data.location)
                    .withSchema((StructType) Types.uncollated(Types.unbounded(definition.schema())))
                    .withOptions(format.optionsFor(false, definition.options(), formats.under(settings)));
            return formats.open(format, source, settings);
        });
        return new Relation.Stored(name, definition, format, data.storage, data.location, table, text);
    }

    public void store(ObjectName name, TableDefinition definition, boolean replace) throws IOException {
        homeOf(name).write(TABLE_FILE, DefinitionText.toFile(name, definition), replace);
    }

    /** Returns what a write must bring with its rows to define a managed table. */
    public static Map<String, String> companionsOf(Relation.Stored table) {
        return Map.of(TABLE_FILE, table.version());
    }

    public void drop(Relation.Stored table) throws IOException {
        known.remove(table.name());
        if (table.isManaged()) {
            table.folder().dropAll(List.of(TABLE_FILE));
            return;
        }
        Place home = homeOf(table.name());
        home.storage.delete(home.child(TABLE_FILE).location);
        if (home.storage.list(home.storage.find(home.location).orElseThrow()).isEmpty()) {
            home.storage.delete(home.location);
        }
    }

    public void rename(Relation.Stored table, ObjectName newName) throws IOException {
        Place from = homeOf(table.name());
        if (!table.isManaged() && (table.location() + "/").startsWith(from.storage.resolve(from.location) + "/")) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "The location of `" + table.name()
                            + "` is in its own folder, which would move. Create a new table there.");
        }
        known.remove(table.name());
        from.storage.move(from.location, homeOf(newName).location, false);
    }

    void close() throws IOException {
        known.clear();
        root.close();
    }
}
