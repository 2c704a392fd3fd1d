package dev.sinter.engine.command;

import dev.sinter.Query;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.catalog.Routine;
import dev.sinter.engine.catalog.SessionCatalog;
import dev.sinter.engine.catalog.Warehouse;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.statement.DatabaseDefinition;
import dev.sinter.engine.statement.RoutineDefinition;
import dev.sinter.engine.statement.ShowStatement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forms of {@code SHOW} and {@code DESCRIBE} that are not about one table. */
record Listings(CommandContext context) {
    Command compile(ShowStatement statement) throws IOException {
        if (statement instanceof ShowStatement.Databases show) {
            return Command.listing(
                    Query.Kind.SHOW,
                    "namespace",
                    () -> context.catalog().databases().stream().filter(matching(show.pattern())));
        } else if (statement instanceof ShowStatement.Catalogs show) {
            return Command.listing(
                    Query.Kind.SHOW,
                    "catalog",
                    () -> Stream.of(ObjectName.CATALOG).filter(matching(show.pattern())));
        } else if (statement instanceof ShowStatement.CurrentDatabase) {
            return Command.giving(
                    Query.Kind.SHOW,
                    "catalog, namespace",
                    run -> List.of(List.of(ObjectName.CATALOG, currentDatabase())));
        } else if (statement instanceof ShowStatement.Database show) {
            return database(context.catalog().existing(ObjectName.database(show.name())), show.extended());
        } else if (statement instanceof ShowStatement.Tables show) {
            return tables(show);
        } else if (statement instanceof ShowStatement.Functions show) {
            return Command.listing(Query.Kind.SHOW_FUNCTIONS, "function", () -> functionNames(show));
        } else if (statement instanceof ShowStatement.Function show) {
            List<String> lines = describe(show.name());
            return Command.listing(Query.Kind.DESCRIBE_FUNCTION, "function_desc", lines::stream);
        }
        return TableDescriptions.describing(
                TableDescriptions.rowsOf(context.columnsOf(((ShowStatement.Query) statement).plan())));
    }

    private String currentDatabase() {
        return context.settings().get(Setting.DATABASE);
    }

    private static Predicate<String> matching(@Nullable String pattern) {
        return new NamePattern(Objects.requireNonNullElse(pattern, "*"));
    }

    private Command database(String name, boolean extended) throws IOException {
        Warehouse warehouse = context.catalog().warehouse();
        DatabaseDefinition database = Objects.requireNonNullElse(warehouse.database(name), DatabaseDefinition.PLAIN);
        Warehouse.Place place = warehouse.placeOf(name);
        List<List<String>> rows = new ArrayList<>(List.of(
                List.of("Catalog Name", ObjectName.CATALOG),
                List.of("Namespace Name", name),
                List.of("Comment", Objects.requireNonNullElse(database.comment(), "")),
                List.of("Location", place == null ? "" : place.location())));
        if (extended) {
            rows.add(List.of("Properties", database.properties().toString()));
        }
        return Command.giving(Query.Kind.SHOW, "info_name, info_value", run -> rows);
    }

    private Command tables(ShowStatement.Tables show) {
        SessionCatalog catalog = context.catalog();
        String database = show.database() == null ? currentDatabase() : ObjectName.database(show.database());
        if (!database.equals(ObjectName.GLOBAL)) {
            catalog.existing(database);
        }
        String columns = "namespace, " + (show.onlyViews() ? "viewName" : "tableName") + ", isTemporary BOOLEAN";
        return Command.giving(show.onlyViews() ? Query.Kind.SHOW : Query.Kind.SHOW_TABLES, columns, run -> {
            Set<String> names = new TreeSet<>(
                    show.onlyViews() ? List.of() : catalog.warehouse().tableNames(database));
            catalog.relationsIn(database).stream()
                    .filter(relation -> !show.onlyViews()
                            || relation instanceof Relation.View
                            || relation.name().isTemporary())
                    .forEach(relation -> names.add(relation.name().name()));
            return Stream.concat(
                            names.stream().map(name -> new ObjectName(database, name)),
                            catalog.relationsIn("").stream().map(Relation::name))
                    .filter(name -> matching(show.pattern()).test(name.name()))
                    .map(name -> List.<Object>of(name.database(), name.name(), name.isTemporary()))
                    .toList();
        });
    }

    private Stream<String> functionNames(ShowStatement.Functions show) {
        FunctionLibrary library = context.functions();
        Predicate<String> matches = matching(show.pattern());
        Stream<String> routines = context.catalog().routines().keySet().stream()
                .filter(name -> show.user()
                        && (name.isTemporary() || name.database().equals(currentDatabase()))
                        && matches.test(name.name()))
                .map(name -> String.join(".", name.parts()));
        Stream<String> others = library.names().stream()
                .filter(name -> library.userFunctions().containsKey(name) ? show.user() : show.system())
                .filter(matches);
        return Stream.concat(others, routines).distinct().sorted();
    }

    private List<String> describe(String name) {
        Routine routine = context.functions().has(name)
                ? null
                : context.catalog().routine(List.of(name.split("\\.", -1)), context.settings());
        List<String> lines = new ArrayList<>(List.of("Function: "
                + (routine == null ? name : String.join(".", routine.name().parts()))));
        if (routine == null) {
            context.function(name)
                    .forms()
                    .forEach(form -> lines.add("Usage: " + name + form.signature() + " - " + form.doc()));
            return lines;
        }
        RoutineDefinition definition = routine.definition();
        lines.add("Type:     " + (definition.givesTable() ? "TABLE" : "SCALAR"));
        definition
                .parameters()
                .forEach(parameter -> lines.add("Input:    " + parameter.name() + " " + parameter.type()));
        lines.add("Returns:  " + definition.result());
        if (definition.comment() != null) {
            lines.add("Comment:  " + definition.comment());
        }
        lines.add("Body:     " + definition.body().text());
        return lines;
    }
}
