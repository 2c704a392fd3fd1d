package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.COLUMN_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.COLUMN_NOT_DEFINED_IN_TABLE;
import static dev.sinter.ErrorCondition.LOCATION_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.UNABLE_TO_INFER_SCHEMA;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.Query;
import dev.sinter.SinterException;
import dev.sinter.engine.catalog.Formats;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.catalog.Warehouse;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.DatabaseDefinition;
import dev.sinter.engine.statement.Existing;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.statement.TableStatement;
import dev.sinter.engine.term.Types;
import dev.sinter.engine.write.Partitioning;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableSource;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code CREATE TABLE}. A table appears only once all its rows are in place. */
final class CreateTable {
    private final CommandContext context;
    private final TableStatement.Create statement;
    private final Checks checks;
    private final Warehouse warehouse;
    private final ObjectName name;

    CreateTable(CommandContext context, TableStatement.Create statement) {
        this.context = context;
        this.statement = statement;
        this.checks = new Checks(context);
        this.warehouse = context.catalog().warehouse();
        this.name = checks.newName(statement.name());
    }

    Command compile() throws IOException {
        Relation old = context.catalog().find(name, context.settings());
        if (old != null && statement.existing() == Existing.KEEP) {
            return Command.doing(Query.Kind.CREATE, Command.NOTHING);
        }
        if (old != null && (statement.existing() == Existing.FAIL || !(old instanceof Relation.Stored))) {
            throw Checks.taken(name);
        }
        TableDefinition given = located(statement.like() == null ? statement.definition() : like(statement.like()));
        PlanNode query = statement.query();
        Command.Effect effect =
                query == null ? empty(given, (Relation.Stored) old) : filled(given, query, (Relation.Stored) old);
        Command command = Command.doing(Query.Kind.CREATE, run -> {
            try {
                effect.take(run);
            } catch (FileAlreadyExistsException raced) {
                if (statement.existing() != Existing.KEEP) {
                    throw Checks.taken(name);
                }
            } finally {
                context.catalog().changed(name);
            }
        });
        DatabaseDefinition database = warehouse.database(name.database());
        return given.location() != null || warehouse.lasts() || (database != null && database.location() != null)
                ? command
                : command.warning("`" + name
                        + "` is temporary, and will be deleted at the end. To keep it, give it a LOCATION or set "
                        + Setting.WAREHOUSE.key() + " at the start.");
    }

    private TableDefinition like(List<String> model) {
        TableDefinition given = statement.definition();
        if (context.catalog().get(model, context.settings()) instanceof Relation.Stored table) {
            TableDefinition other = table.definition();
            TableDefinition copy = given.withColumns(other.columns(), other.partitionColumns());
            return given.format() == null ? copy.withFormat(table.format().name(), other.options()) : copy;
        }
        return given.withColumns(context.columnsOf(new PlanNode.Table(model, Node.NOWHERE)), List.of());
    }

    /** Settles the format and the location. */
    private TableDefinition located(TableDefinition given) throws IOException {
        Formats formats = context.catalog().formats();
        Format format = formats.named(
                Objects.requireNonNullElse(given.format(), context.settings().get(Setting.DEFAULT_FORMAT)));
        format.optionsFor(false, given.options(), formats.under(context.settings()));
        TableDefinition table = given.withFormat(format.name(), given.options());
        return given.location() == null
                ? table
                : table.withLocation(warehouse.absolute(given.location(), name.database()));
    }

    private Command.Effect empty(TableDefinition given, Relation.@Nullable Stored old) {
        TableDefinition definition = arranged(given.columns().isEmpty() ? inferred(given) : given);
        return run -> {
            Relation.Stored table = warehouse.preview(name, definition);
            if (table.isManaged()
                    || (table.storage().find(table.location()).isEmpty()
                            && !table.location().matches(".*[*?\\[{].*"))) {
                table.folder().add(List.of());
            }
            if (!table.isManaged()) {
                // Files that do not fit are reported now, and not by the first query.
                table.table().under(context.settings()).schema();
            }
            replace(old, table);
        };
    }

    private void replace(Relation.@Nullable Stored old, Relation.Stored table) throws IOException {
        if (old != null && old.isManaged() && !isWithin(table, old)) {
            old.folder().drop(any -> true);
        }
        warehouse.store(name, table.definition(), old != null);
    }

    /** Returns whether a table with a location takes over files that the old one of its name owned. */
    private static boolean isWithin(Relation.Stored table, Relation.Stored old) throws IOException {
        return !table.isManaged()
                && (table.location() + "/").startsWith(old.storage().resolve(old.location()) + "/");
    }

    private TableDefinition inferred(TableDefinition given) {
        String location = given.location();
        if (location == null) {
            throw new SinterException(
                    UNABLE_TO_INFER_SCHEMA, "`" + name + "` has no columns. List them, or give a LOCATION or a query.");
        }
        Formats formats = context.catalog().formats();
        Format format = formats.named(Objects.requireNonNull(given.format()));
        TableSource source = new TableSource(context.catalog().guards().storageFor(location), location)
                .withOptions(format.optionsFor(false, given.options(), formats.under(context.settings())));
        Table files = formats.open(format, source, context.settings());
        StructType schema = files.schema();
        return given.withColumns(
                ColumnDefinition.allOf(schema),
                files.partitionColumns().stream()
                        .map(column -> schema.field(column).name())
                        .toList());
    }

    /** Checks the columns, and moves those of the partitions to the end. */
    private TableDefinition arranged(TableDefinition given) {
        checks.columns(given.columns());
        if (Types.contains(given.schema(), type -> type instanceof MapType map && Types.needsCollator(map.keyType()))) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE, "The keys of a table's map cannot have a collation. Declare them STRING.");
        }
        checks.requireDistinct(given.partitionColumns(), COLUMN_ALREADY_EXISTS);
        List<ColumnDefinition> keys = given.partitionColumns().stream()
                .map(key -> given.columns().get(checks.indexOf(key, given.columns(), COLUMN_NOT_DEFINED_IN_TABLE)))
                .toList();
        List<String> names = keys.stream().map(ColumnDefinition::name).toList();
        Partitioning.of(given.schema(), names);
        List<ColumnDefinition> stored = given.columns().stream()
                .filter(column -> !names.contains(column.name()))
                .toList();
        return given.withColumns(Lists.concat(stored, keys), names);
    }

    private Command.Effect filled(TableDefinition given, PlanNode query, Relation.@Nullable Stored old) {
        TableDefinition definition = arranged(given.withColumns(context.columnsOf(query), given.partitionColumns()));
        PreparedQuery rows = context.prepare(analyzer -> analyzer.analyzeQuery(query, CreateTable::uncollated));
        return run -> {
            Relation.Stored table = warehouse.preview(name, definition);
            boolean replacesFiles = old != null
                    && table.storage()
                            .resolve(table.location())
                            .equals(old.storage().resolve(old.location()));
            if (!replacesFiles && holdsData(table)) {
                throw new SinterException(
                        LOCATION_ALREADY_EXISTS,
                        table.location() + " holds files, which this statement would replace. Choose an empty folder.");
            }
            Map<String, String> companions = table.isManaged() ? Warehouse.companionsOf(table) : Map.of();
            boolean folderExists = table.storage().find(table.location()).isPresent();
            rows.write(
                    run,
                    InsertCommands.targetOf(
                            context,
                            table,
                            query,
                            request -> request.withOverwrite(folderExists).withCompanions(companions),
                            partition -> {}));
            if (!table.isManaged()) {
                replace(old, table);
            }
        };
    }

    /** The table's definition keeps the collations, and its files hold plain strings. */
    private static Project uncollated(Project rows) {
        return new Project(
                rows.input(),
                rows.definitions().stream()
                        .map(column -> Definition.of(column.column().name(), Retype.withoutCollation(column.term())))
                        .toList());
    }

    private static boolean holdsData(Relation.Stored table) throws IOException {
        Optional<Storage.Entry> folder = table.storage().find(table.location());
        return folder.isPresent()
                && (!folder.get().isFolder()
                        || table.storage().list(folder.get()).stream()
                                .anyMatch(entry -> entry.isFolder()
                                        ? !entry.name().startsWith(".")
                                        : !entry.name().matches("[._].*")));
    }
}
