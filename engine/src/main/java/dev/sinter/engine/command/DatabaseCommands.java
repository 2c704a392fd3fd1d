package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.SCHEMA_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.SCHEMA_NOT_EMPTY;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.Query;
import dev.sinter.SinterException;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.catalog.SessionCatalog;
import dev.sinter.engine.catalog.Warehouse;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.statement.DatabaseDefinition;
import dev.sinter.engine.statement.DatabaseStatement;
import dev.sinter.engine.statement.Existing;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Creates, changes and drops databases. */
record DatabaseCommands(CommandContext context) {
    Command compile(DatabaseStatement statement) throws IOException {
        SessionCatalog catalog = context.catalog();
        String name = ObjectName.database(statement.name());
        if (statement instanceof DatabaseStatement.Create create) {
            return Command.doing(Query.Kind.CREATE, create(ObjectName.checked(name), create));
        }
        if (statement instanceof DatabaseStatement.Drop drop) {
            boolean absent = drop.ifExists() && !catalog.databases().contains(name);
            return Command.doing(absent ? Command.NOTHING : drop(catalog.existing(name), drop.cascades()));
        }
        DatabaseDefinition old = Objects.requireNonNullElse(
                catalog.warehouse().database(catalog.existing(name)), DatabaseDefinition.PLAIN);
        Map<String, String> properties = new TreeMap<>(old.properties());
        properties.putAll(((DatabaseStatement.Alter) statement).properties());
        return Command.doing(run -> store(name, new DatabaseDefinition(old.comment(), old.location(), properties)));
    }

    private Command.Effect create(String name, DatabaseStatement.Create create) throws IOException {
        Warehouse warehouse = context.catalog().warehouse();
        if (warehouse.database(name) != null || name.equals(ObjectName.GLOBAL)) {
            if (create.existing() == Existing.KEEP) {
                return Command.NOTHING;
            }
            throw new SinterException(
                    SCHEMA_ALREADY_EXISTS, "There is a database `" + name + "`. Write IF NOT EXISTS.");
        }
        DatabaseDefinition given = create.definition();
        String location = given.location() == null ? null : warehouse.absolute(given.location(), Warehouse.DEFAULT);
        return run -> store(name, new DatabaseDefinition(given.comment(), location, given.properties()));
    }

    private void store(String name, DatabaseDefinition definition) throws IOException {
        context.catalog().warehouse().store(name, definition);
        context.catalog().changed(new ObjectName(name, ""));
    }

    private Command.Effect drop(String name, boolean cascades) {
        if (name.equals(Warehouse.DEFAULT)) {
            throw new SinterException(UNSUPPORTED_FEATURE, "The default database cannot be dropped. Drop its tables.");
        }
        SessionCatalog catalog = context.catalog();
        return run -> {
            List<Relation> relations =
                    Lists.concat(catalog.relationsIn(name), catalog.warehouse().tables(name, context.settings()));
            List<ObjectName> routines = catalog.routines().keySet().stream()
                    .filter(routine -> routine.database().equals(name))
                    .toList();
            if (!cascades && !(relations.isEmpty() && routines.isEmpty())) {
                throw new SinterException(
                        SCHEMA_NOT_EMPTY, "`" + name + "` has tables, views or functions. Drop them, or add CASCADE.");
            }
            for (Relation relation : relations) {
                catalog.drop(relation);
            }
            routines.forEach(routine -> catalog.setRoutine(routine, null));
            catalog.warehouse().dropDatabase(name);
            catalog.changed(new ObjectName(name, ""));
        };
    }
}
