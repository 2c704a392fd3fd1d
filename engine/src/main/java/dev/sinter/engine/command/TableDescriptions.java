package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.EXPECT_PERMANENT_VIEW_NOT_TEMP;
import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;

import dev.sinter.Query;
import dev.sinter.SinterException;
import dev.sinter.engine.catalog.DefinitionText;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.ShowStatement;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forms of {@code SHOW} and {@code DESCRIBE} that are about one table or view. */
record TableDescriptions(CommandContext context, ShowStatement.OfTable statement) {
    Command compile() {
        if (statement instanceof ShowStatement.Partitions show) {
            Partitions partitions = new Partitions(context, new Checks(context).table(show.name()));
            partitions.requireSome();
            Partitions.Selection selection = partitions.select(show.partition());
            return Command.listing(
                    Query.Kind.SHOW,
                    "partition",
                    () -> partitions.present().entrySet().stream()
                            .filter(partition -> selection.test(partition.getValue()))
                            .map(Map.Entry::getKey));
        }
        Relation relation = context.catalog().find(statement.name(), context.settings());
        List<ColumnDefinition> columns = relation instanceof Relation.Stored table
                ? table.definition().columns()
                : relation instanceof Relation.View view
                        ? view.definition().columns()
                        : context.columnsOf(new PlanNode.Table(statement.name(), Node.NOWHERE));
        if (statement instanceof ShowStatement.Table show) {
            List<List<@Nullable String>> rows = new ArrayList<>(rowsOf(columns));
            addSections(relation, show.extended(), rows);
            return describing(rows);
        } else if (statement instanceof ShowStatement.Column show) {
            ColumnDefinition column =
                    columns.get(new Checks(context).indexOf(show.column(), columns, UNRESOLVED_COLUMN));
            return Command.giving(
                    Query.Kind.SHOW,
                    "info_name, info_value",
                    run -> List.of(
                            List.of("col_name", column.name()),
                            List.of("data_type", column.type().toString()),
                            List.of("comment", Objects.requireNonNullElse(column.comment(), "NULL"))));
        } else if (statement instanceof ShowStatement.Columns) {
            return Command.listing(
                    Query.Kind.SHOW, "col_name", () -> columns.stream().map(ColumnDefinition::name));
        } else if (statement instanceof ShowStatement.Properties show) {
            return properties(relation, show.key());
        }
        String text = definitionOf(relation);
        return Command.listing(Query.Kind.SHOW, "createtab_stmt", () -> Stream.of(text));
    }

    static List<List<@Nullable String>> rowsOf(List<ColumnDefinition> columns) {
        return columns.stream()
                .map(column -> row(column.name(), column.type().toDdl(), column.comment()))
                .toList();
    }

    static Command describing(List<List<@Nullable String>> rows) {
        return Command.giving(Query.Kind.DESCRIBE, "col_name, data_type, comment", run -> rows);
    }

    private static List<@Nullable String> row(String name, String type, @Nullable String comment) {
        return Arrays.asList(name, type, comment);
    }

    private static void addSections(@Nullable Relation relation, boolean extended, List<List<@Nullable String>> rows) {
        TableDefinition table = relation instanceof Relation.Stored stored ? stored.definition() : null;
        if (table != null && !table.partitionColumns().isEmpty()) {
            rows.add(row("# Partition Information", "", ""));
            rows.add(row("# col_name", "data_type", "comment"));
            rows.addAll(rowsOf(table.columns()
                    .subList(table.storedColumns(), table.columns().size())));
        }
        if (extended && relation != null && !relation.name().isTemporary()) {
            startSection("# Detailed Table Information", rows);
            details(relation).forEach((name, value) -> rows.add(row(name, value, "")));
        }
        if (table != null && table.columns().stream().anyMatch(column -> column.byDefault() != null)) {
            startSection("# Column Default Values", rows);
            for (ColumnDefinition column : table.columns()) {
                if (column.byDefault() != null) {
                    rows.add(row(
                            column.name(),
                            column.type().toDdl(),
                            column.byDefault().text()));
                }
            }
        }
    }

    private static void startSection(String heading, List<List<@Nullable String>> rows) {
        rows.add(row("", "", ""));
        rows.add(row(heading, "", ""));
    }

    private static Map<String, String> details(Relation relation) {
        Map<String, String> details = new LinkedHashMap<>();
        details.put("Catalog", ObjectName.CATALOG);
        details.put("Database", relation.name().database());
        details.put("Table", relation.name().name());
        if (relation instanceof Relation.Stored table) {
            details.put("Type", table.isManaged() ? "MANAGED" : "EXTERNAL");
            details.put("Provider", table.format().name());
            details.compute("Comment", (key, none) -> table.definition().comment());
            details.put("Location", table.location());
        } else if (relation instanceof Relation.View view) {
            details.put("Type", "VIEW");
            details.compute("Comment", (key, none) -> view.definition().comment());
            details.put("View Text", view.definition().query().text());
        }
        return details;
    }

    private static Command properties(@Nullable Relation relation, @Nullable String key) {
        Map<String, String> all = new TreeMap<>(
                relation instanceof Relation.Stored table
                        ? table.definition().properties()
                        : relation instanceof Relation.View view
                                ? view.definition().properties()
                                : Map.of());
        Stream<String> keys = key == null ? all.keySet().stream() : Stream.of(key);
        List<List<String>> rows = keys.map(each -> List.of(each, all.getOrDefault(each, "There is no such property.")))
                .toList();
        return Command.giving(Query.Kind.SHOW, "key, value", run -> rows);
    }

    private static String definitionOf(@Nullable Relation relation) {
        if (relation instanceof Relation.Stored table) {
            return DefinitionText.of(table.name(), table.definition());
        }
        if (relation instanceof Relation.View view && !view.name().isTemporary()) {
            return DefinitionText.of(view.name(), view.definition());
        }
        throw new SinterException(
                EXPECT_PERMANENT_VIEW_NOT_TEMP, "What is temporary has no lasting definition. Use DESCRIBE.");
    }
}
