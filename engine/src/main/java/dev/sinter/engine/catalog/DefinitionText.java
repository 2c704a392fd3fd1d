package dev.sinter.engine.catalog;

import static dev.sinter.ErrorCondition.CORRUPTED_CATALOG_FILE;

import dev.sinter.Script;
import dev.sinter.SinterException;
import dev.sinter.engine.parse.Parser;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.DatabaseDefinition;
import dev.sinter.engine.statement.DatabaseStatement;
import dev.sinter.engine.statement.PartitionSpec;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.statement.TableStatement;
import dev.sinter.engine.statement.ViewDefinition;
import dev.sinter.internal.FieldNames;
import dev.sinter.internal.sql.Quoting;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.types.CollatedStringType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Definitions as SQL: what {@code SHOW CREATE TABLE} gives, and what the warehouse keeps. */
public final class DefinitionText {
    private static final String HEADER = "-- Sinter definition, version 1\n";

    private DefinitionText() {}

    public static String of(ObjectName name, TableDefinition table) {
        return "CREATE TABLE " + nameOf(name) + " (\n  " + joined(table.columns(), DefinitionText::column, ",\n  ")
                + ")\n"
                + "USING "
                + Quoting.dotted(List.of(Objects.requireNonNull(table.format()).split("\\.", -1))) + "\n"
                + pairs("OPTIONS", table.options())
                + (table.partitionColumns().isEmpty()
                        ? ""
                        : "PARTITIONED BY (" + joined(table.partitionColumns(), Quoting::name, ", ") + ")\n")
                + clause("COMMENT", table.comment())
                + clause("LOCATION", table.location())
                + pairs("TBLPROPERTIES", table.properties());
    }

    public static String of(ObjectName name, ViewDefinition view) {
        return "CREATE VIEW " + nameOf(name) + " (\n  "
                + joined(view.columns(), column -> Quoting.name(column.name()) + commentOf(column), ",\n  ") + ")\n"
                + clause("COMMENT", view.comment())
                + (view.origin().stringType() instanceof CollatedStringType type
                        ? "DEFAULT COLLATION " + type.collation() + "\n"
                        : "")
                + pairs("TBLPROPERTIES", view.properties())
                + "AS " + view.query().text() + "\n";
    }

    static String toFile(ObjectName name, TableDefinition table) {
        StringBuilder text = new StringBuilder(HEADER + of(name, table) + ";\n");
        for (List<@Nullable String> partition : table.dropped()) {
            StringJoiner values = new StringJoiner(", ");
            for (int i = 0; i < partition.size(); i++) {
                String value = partition.get(i);
                values.add(Quoting.name(table.partitionColumns().get(i)) + " = "
                        + (value == null ? "NULL" : Quoting.string(value)));
            }
            text.append("ALTER TABLE " + nameOf(name) + " DROP PARTITION (" + values + ");\n");
        }
        return text.toString();
    }

    static String toFile(String name, DatabaseDefinition database) {
        return HEADER + "CREATE DATABASE " + Quoting.name(name) + "\n" + clause("COMMENT", database.comment())
                + clause("LOCATION", database.location()) + pairs("WITH DBPROPERTIES", database.properties()) + ";\n";
    }

    /** The name in the text does not count: that of the folder does. */
    public static TableDefinition tableFrom(String text, String file) {
        List<StatementNode> statements = parse(text, file);
        if (!(statements.get(0) instanceof TableStatement.Create create) || !isWhole(create.definition())) {
            throw damaged(
                    file,
                    "it does not start with a CREATE TABLE that has a format, and columns that end in those of its partitions");
        }
        List<List<@Nullable String>> dropped = new ArrayList<>();
        for (StatementNode statement : statements.subList(1, statements.size())) {
            if (!(statement instanceof TableStatement.DropPartitions drop)) {
                throw damaged(file, "only DROP PARTITION may follow its CREATE TABLE");
            }
            drop.partitions().forEach(partition -> dropped.add(valuesOf(partition, create.definition(), file)));
        }
        return create.definition().withDropped(dropped);
    }

    private static boolean isWhole(TableDefinition table) {
        List<String> names = FieldNames.of(table.schema());
        return table.format() != null
                && table.storedColumns() > 0
                && Set.copyOf(names).size() == names.size()
                && names.subList(table.storedColumns(), names.size()).equals(table.partitionColumns());
    }

    private static List<@Nullable String> valuesOf(PartitionSpec partition, TableDefinition table, String file) {
        List<@Nullable String> values = new ArrayList<>();
        for (PartitionSpec.Entry entry : partition.entries()) {
            if (entry.value() instanceof ExpressionNode.Literal literal
                    && (literal.value() == null || literal.value() instanceof String)) {
                values.add((String) literal.value());
            }
        }
        if (values.size() != partition.entries().size()
                || !partition.entries().stream()
                        .map(PartitionSpec.Entry::column)
                        .toList()
                        .equals(table.partitionColumns())) {
            throw damaged(file, "a dropped partition needs a string or NULL for each partition column");
        }
        return values;
    }

    static DatabaseDefinition databaseFrom(String text, String file) {
        if (parse(text, file).get(0) instanceof DatabaseStatement.Create create) {
            return create.definition();
        }
        throw damaged(file, "it does not start with CREATE DATABASE");
    }

    private static List<StatementNode> parse(String text, String file) {
        List<Script.Statement> statements = Script.split(text);
        String firstLine =
                text.lines().findFirst().orElse("").replace("\uFEFF", "").strip();
        if (!firstLine.equals(HEADER.strip()) || statements.isEmpty()) {
            throw damaged(
                    file,
                    "it does not start with '" + HEADER.strip()
                            + "' and a statement, so a later Sinter may have written it");
        }
        try {
            return statements.stream()
                    .map(statement -> Parser.parseStatement(statement.text()))
                    .toList();
        } catch (SinterException error) {
            throw damaged(file, error.problem().replaceFirst("\\.$", ""));
        }
    }

    private static SinterException damaged(String file, String problem) {
        return new SinterException(
                CORRUPTED_CATALOG_FILE, "Cannot read " + file + ": " + problem + ". Correct the file, or delete it.");
    }

    private static String nameOf(ObjectName name) {
        return Quoting.dotted(List.of(name.database(), name.name()));
    }

    private static String column(ColumnDefinition column) {
        return Quoting.backquoted(column.name()) + " " + column.type().toDdl()
                + (column.byDefault() == null
                        ? ""
                        : " DEFAULT " + column.byDefault().text()) + commentOf(column);
    }

    private static String commentOf(ColumnDefinition column) {
        return column.comment() == null ? "" : " COMMENT " + Quoting.string(column.comment());
    }

    private static String clause(String keyword, @Nullable String value) {
        return value == null ? "" : keyword + " " + Quoting.string(value) + "\n";
    }

    private static String pairs(String keyword, Map<String, String> pairs) {
        String list = joined(
                new TreeMap<>(pairs).entrySet(),
                pair -> Quoting.string(pair.getKey()) + " = " + Quoting.string(pair.getValue()),
                ",\n  ");
        return pairs.isEmpty() ? "" : keyword + " (\n  " + list + ")\n";
    }

    private static <T> String joined(Collection<T> items, Function<T, String> print, String separator) {
        return items.stream().map(print).collect(Collectors.joining(separator));
    }
}
