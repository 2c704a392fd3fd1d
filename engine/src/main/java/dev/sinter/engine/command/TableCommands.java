package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.NOT_SUPPORTED_CHANGE_COLUMN;
import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.catalog.SessionCatalog;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.statement.TableStatement;
import dev.sinter.engine.statement.ViewStatement;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Drops, renames and redefines tables. */
record TableCommands(CommandContext context) {
    Command compile(TableStatement statement) throws IOException {
        SessionCatalog catalog = context.catalog();
        if (statement instanceof TableStatement.Drop drop) {
            Relation relation = drop.ifExists()
                    ? catalog.find(drop.name(), context.settings())
                    : catalog.get(drop.name(), context.settings());
            return Command.doing(relation == null ? Command.NOTHING : run -> catalog.drop(relation));
        }
        if (statement instanceof TableStatement.Rename rename) {
            return rename(rename);
        }
        Relation.Stored table = new Checks(context).table(statement.name());
        TableDefinition changed = change(table, (TableStatement.Alter) statement);
        return Command.doing(run -> store(context, table, changed));
    }

    static void store(CommandContext context, Relation.Stored table, TableDefinition changed) throws IOException {
        context.catalog().warehouse().store(table.name(), changed, true);
        context.catalog().changed(table.name());
    }

    private Command rename(TableStatement.Rename rename) {
        SessionCatalog catalog = context.catalog();
        if (catalog.get(rename.name(), context.settings()).name().isTemporary()) {
            return new ViewCommands(context).compile(new ViewStatement.Rename(rename.name(), rename.newName()));
        }
        Relation.Stored table = new Checks(context).table(rename.name());
        ObjectName name = newName(context, table.name(), rename.newName());
        return Command.doing(run -> {
            catalog.warehouse().rename(table, name);
            catalog.changed(table.name());
        });
    }

    /** Returns a free name in the same database. */
    static ObjectName newName(CommandContext context, ObjectName old, List<String> parts) {
        ObjectName name = old.isTemporary() && parts.size() == 1
                ? new ObjectName(old.database(), parts.get(0).toLowerCase(Locale.ROOT))
                : ObjectName.of(parts.size() == 1 ? List.of(old.database(), parts.get(0)) : parts, context.settings());
        if (!name.database().equals(old.database())) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE, "`" + old + "` cannot move to another database. Create a new table there.");
        }
        if (context.catalog().find(name, context.settings()) != null) {
            throw Checks.taken(name);
        }
        return name;
    }

    private TableDefinition change(Relation.Stored table, TableStatement.Alter statement) throws IOException {
        TableDefinition old = table.definition();
        if (statement instanceof TableStatement.AddColumns add) {
            return withColumns(table, add.columns());
        } else if (statement instanceof TableStatement.AlterColumn alter) {
            return withColumn(old, alter);
        } else if (statement instanceof TableStatement.SetProperties set) {
            return old.withNotes(old.comment(), set.change().apply(old.properties()));
        } else if (statement instanceof TableStatement.SetComment set) {
            return old.withNotes(set.comment(), old.properties());
        } else if (statement instanceof TableStatement.SetLocation set) {
            return old.withLocation(context.catalog()
                    .warehouse()
                    .absolute(set.location(), table.name().database()));
        }
        Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        options.putAll(old.options());
        options.putAll(((TableStatement.SetOptions) statement).options());
        table.format().optionsFor(false, options, context.catalog().formats().under(context.settings()));
        return old.withFormat(table.format().name(), options);
    }

    private TableDefinition withColumns(Relation.Stored table, List<ColumnDefinition> added) {
        TableDefinition old = table.definition();
        List<ColumnDefinition> columns = new ArrayList<>(old.columns());
        columns.addAll(old.storedColumns(), added);
        new Checks(context).columns(columns);
        if (added.stream().anyMatch(column -> column.byDefault() != null) && hasRows(table)) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "The rows that `" + table.name()
                            + "` has cannot be given a default. Add the column, and then ALTER COLUMN ... SET DEFAULT.");
        }
        return old.withColumns(columns, old.partitionColumns());
    }

    private boolean hasRows(Relation.Stored table) {
        Table files = table.table().under(context.settings());
        return !files.splits(new ScanRequest(files.schema(), Need.SHAPE), bytes -> {})
                .isEmpty();
    }

    private TableDefinition withColumn(TableDefinition old, TableStatement.AlterColumn alter) {
        Checks checks = new Checks(context);
        int index = checks.indexOf(alter.column(), old.columns(), UNRESOLVED_COLUMN);
        ColumnDefinition before = old.columns().get(index);
        ColumnDefinition after = alter.change().apply(before);
        if (!checks.sameName(after.name(), before.name()) || !after.type().equals(before.type())) {
            throw new SinterException(
                    NOT_SUPPORTED_CHANGE_COLUMN,
                    "The files have `" + before.name() + "` as " + before.type()
                            + ", and that cannot change. Create a new table from a query.");
        }
        List<ColumnDefinition> columns = new ArrayList<>(old.columns());
        columns.set(index, new ColumnDefinition(before.name(), before.type(), after.comment(), after.byDefault()));
        checks.columns(columns);
        return old.withColumns(columns, old.partitionColumns());
    }
}
