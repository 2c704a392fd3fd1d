package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.DUPLICATE_CLAUSES;
import static dev.sinter.ErrorCondition.INVALID_STATEMENT_OR_CLAUSE;

import dev.sinter.SinterException;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.Existing;
import dev.sinter.engine.statement.PartitionSpec;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.statement.TableStatement;
import dev.sinter.engine.statement.Written;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the statements that make and change tables, from after the word {@code TABLE}. */
final class TableParser {
    private final Parser parser;
    private final Tokens tokens;
    private final ClauseParser clauses;

    private final List<ColumnDefinition> columns = new ArrayList<>();
    private final List<String> partitionColumns = new ArrayList<>();
    private final Map<String, String> options = new TreeMap<>();
    private final Map<String, String> properties = new TreeMap<>();
    private @Nullable String format;
    private @Nullable String location;
    private @Nullable String comment;

    TableParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
        this.clauses = parser.clauses;
    }

    StatementNode create(boolean replaces) {
        Existing existing = clauses.existing(replaces, "TABLE");
        List<String> name = clauses.name();
        List<String> like = tokens.accept("like") ? clauses.name() : null;
        TableDefinition definition = definition();
        int position = tokens.position();
        boolean hasQuery = like == null && (tokens.accept("as") || !Keywords.endsItem(tokens.current()));
        if (hasQuery && !columns.isEmpty()) {
            throw new SinterException(
                            INVALID_STATEMENT_OR_CLAUSE,
                            "A table that is made from a query has that query's columns. Remove their types.")
                    .at(position);
        }
        return new TableStatement.Create(name, existing, definition, like, hasQuery ? parser.query() : null);
    }

    /** Reads the columns, and the clauses after them. */
    TableDefinition definition() {
        if (tokens.at("(") && !tokens.second().is("(") && !atQuery()) {
            columns.addAll(parser.inParentheses(clauses::column));
        }
        Set<String> seen = new HashSet<>();
        for (Token first = tokens.current(); clause(); first = tokens.current()) {
            if (!seen.add(first.is("stored") ? "using" : first.key())) {
                throw new SinterException(DUPLICATE_CLAUSES, "This clause is given twice. Remove one.")
                        .at(first.start());
            }
        }
        String path = clauses.takePath(options, location);
        return new TableDefinition(columns, partitionColumns, format, options, path, comment, properties, List.of());
    }

    /** Tells {@code (SELECT ...)} from a list of columns, the first of which may be named {@code from} or {@code values}. */
    private boolean atQuery() {
        return tokens.second().is("select") || tokens.second().is("with");
    }

    /** Returns whether a clause came next. */
    private boolean clause() {
        String named = clauses.format();
        if (named != null) {
            format = named;
        } else if (tokens.accept("options")) {
            options.putAll(clauses.properties());
        } else if (tokens.accept("partitioned", "by")) {
            partitionColumns.addAll(parser.inParentheses(this::partitionColumn));
        } else if (tokens.accept("location")) {
            location = tokens.string();
        } else if (tokens.at("comment")) {
            comment = clauses.comment();
        } else if (tokens.accept("tblproperties")) {
            properties.putAll(clauses.properties());
        } else if (tokens.accept("clustered", "by") || tokens.accept("cluster", "by")) {
            skipBuckets();
        } else if (tokens.at("default", "collation")) {
            throw tokens.unsupported("A table's DEFAULT COLLATION", "Write COLLATE after each STRING.");
        } else {
            return false;
        }
        return true;
    }

    private String partitionColumn() {
        if (tokens.second().is("(") && !tokens.at("identifier")) {
            throw tokens.unsupported("Partitioning by a function", "It needs a table format. Give its value a column.");
        }
        if (Keywords.endsItem(tokens.second()) || tokens.second().is("(")) {
            return tokens.identifier();
        }
        ColumnDefinition column = clauses.column();
        columns.add(column);
        return column.name();
    }

    /** Buckets change no answer. */
    private void skipBuckets() {
        tokens.identifiersInParentheses();
        if (tokens.accept("sorted", "by")) {
            parser.inParentheses(parser.queries::sortKeys);
        }
        if (tokens.accept("into")) {
            parser.expressions.value();
            tokens.expect("buckets");
        }
    }

    StatementNode alter() {
        List<String> name = clauses.name();
        UnaryOperator<Map<String, String>> change = clauses.propertyChange();
        if (change != null) {
            return new TableStatement.SetProperties(name, change);
        } else if (tokens.accept("rename", "to")) {
            return new TableStatement.Rename(name, clauses.name());
        } else if (tokens.accept("add", "columns") || tokens.accept("add", "column")) {
            return new TableStatement.AddColumns(
                    name, tokens.at("(") ? parser.inParentheses(clauses::column) : parser.list(clauses::column));
        } else if (tokens.accept("alter") || tokens.accept("change")) {
            tokens.accept("column");
            String column = tokens.identifier();
            return new TableStatement.AlterColumn(name, column, columnChange());
        } else if (tokens.accept("set", "serdeproperties")) {
            return new TableStatement.SetOptions(name, clauses.properties());
        } else if (tokens.accept("set", "location")) {
            return new TableStatement.SetLocation(name, tokens.string());
        } else if (tokens.accept("recover", "partitions")) {
            return new TableStatement.Repair(name);
        } else if (tokens.second().is("column") || tokens.second().is("columns")) {
            throw tokens.unsupported(
                    "Dropping, renaming or replacing a column",
                    "It needs a table format. Create a new table from a query.");
        }
        return alterPartitions(name);
    }

    private UnaryOperator<ColumnDefinition> columnChange() {
        if (tokens.at("comment")) {
            String text = clauses.comment();
            return old -> new ColumnDefinition(old.name(), old.type(), text, old.byDefault());
        } else if (tokens.accept("set", "default")) {
            Written<ExpressionNode> value = parser.written(parser::expression);
            return old -> new ColumnDefinition(old.name(), old.type(), old.comment(), value);
        } else if (tokens.accept("drop", "default")) {
            return old -> new ColumnDefinition(old.name(), old.type(), old.comment(), null);
        } else if (tokens.accept("drop", "not", "null")) {
            return UnaryOperator.identity();
        } else if (tokens.accept("type")) {
            DataType type = clauses.declaredType();
            return old -> new ColumnDefinition(old.name(), type, old.comment(), old.byDefault());
        }
        ColumnDefinition whole = clauses.column();
        return old -> new ColumnDefinition(whole.name(), whole.type(), whole.comment(), old.byDefault());
    }

    private StatementNode alterPartitions(List<String> name) {
        if (tokens.accept("add")) {
            boolean ifAbsent = clauses.ifAbsent();
            List<PartitionSpec> partitions = new ArrayList<>();
            do {
                partitions.add(partition());
            } while (tokens.at("partition"));
            return new TableStatement.AddPartitions(name, ifAbsent, partitions);
        } else if (tokens.accept("drop")) {
            StatementNode drop =
                    new TableStatement.DropPartitions(name, clauses.ifExists(), parser.list(this::partition));
            tokens.accept("purge");
            return drop;
        } else if (!tokens.at("partition")) {
            throw tokens.unexpected("ADD, ALTER, DROP, PARTITION, RENAME, SET or UNSET");
        }
        PartitionSpec from = partition();
        tokens.expect("rename", "to");
        return new TableStatement.RenamePartition(name, from, partition());
    }

    private PartitionSpec partition() {
        if (!tokens.at("partition")) {
            throw tokens.unexpected("PARTITION");
        }
        PartitionSpec partition = clauses.partition(false);
        if (tokens.at("location") || tokens.at("set", "location")) {
            throw tokens.unsupported(
                    "A partition with a location of its own", "Move its files into the table's folder.");
        }
        return partition;
    }
}
