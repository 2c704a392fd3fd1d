package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.INVALID_SQL_SYNTAX;

import dev.sinter.SinterException;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.DatabaseDefinition;
import dev.sinter.engine.statement.DatabaseStatement;
import dev.sinter.engine.statement.Existing;
import dev.sinter.engine.statement.RoutineStatement;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.statement.TableStatement;
import dev.sinter.engine.statement.VariableStatement;
import dev.sinter.engine.statement.ViewStatement;
import dev.sinter.engine.statement.Written;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.SubqueryNode;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import dev.sinter.internal.text.TypeParser;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Reads {@code CREATE}, {@code ALTER}, {@code DROP} and {@code DECLARE}, from after that word. */
final class DefinitionParser {
    private static final String KINDS = "DATABASE, TABLE, VIEW or FUNCTION";

    private final Parser parser;
    private final Tokens tokens;
    private final ClauseParser clauses;

    DefinitionParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
        this.clauses = parser.clauses;
    }

    StatementNode create() {
        if (clauses.acceptDatabase()) {
            return createDatabase();
        }
        boolean replaces = tokens.accept("or", "replace");
        boolean global = tokens.accept("global");
        boolean temporary = clauses.acceptTemporary();
        if (tokens.accept("view") || (temporary && tokens.accept("table"))) {
            return createView(
                    global
                            ? ViewStatement.Scope.GLOBAL
                            : temporary ? ViewStatement.Scope.TEMPORARY : ViewStatement.Scope.PERMANENT,
                    replaces);
        } else if (!global && tokens.accept("function")) {
            return createFunction(temporary, replaces);
        } else if (!global && (tokens.accept("table") || tokens.accept("external", "table"))) {
            return new TableParser(parser, tokens).create(replaces);
        }
        throw tokens.unexpected(KINDS);
    }

    private StatementNode createDatabase() {
        Existing existing = clauses.existing(false, "DATABASE");
        List<String> name = clauses.name();
        String comment = null;
        String location = null;
        Map<String, String> properties = Map.of();
        while (true) {
            if (comment == null && tokens.at("comment")) {
                comment = clauses.comment();
            } else if (location == null && tokens.accept("location")) {
                location = tokens.string();
            } else if (properties.isEmpty() && tokens.accept("with")) {
                properties = databaseProperties();
            } else {
                return new DatabaseStatement.Create(
                        name, existing, new DatabaseDefinition(comment, location, properties));
            }
        }
    }

    private Map<String, String> databaseProperties() {
        if (!tokens.accept("properties")) {
            tokens.expect("dbproperties");
        }
        return clauses.properties();
    }

    private StatementNode createView(ViewStatement.Scope scope, boolean replaces) {
        int position = tokens.position();
        Existing existing = clauses.existing(replaces, "VIEW");
        boolean temporary = scope != ViewStatement.Scope.PERMANENT;
        if (temporary && existing == Existing.KEEP) {
            throw new SinterException(
                            INVALID_SQL_SYNTAX, "A temporary view takes no IF NOT EXISTS. Write CREATE OR REPLACE.")
                    .at(position);
        }
        List<String> name = clauses.name();
        if (temporary && (tokens.at("using") || (tokens.at("(") && !atNamesWithoutTypes()))) {
            TableDefinition files = new TableParser(parser, tokens).definition();
            if (files.format() == null) {
                throw tokens.unexpected("USING");
            }
            if (files.location() == null) {
                throw clauses.onePath();
            }
            return new ViewStatement.CreateOverFiles(name, scope, existing, files);
        }
        List<ColumnDefinition> columns = tokens.at("(")
                ? parser.inParentheses(
                        () -> new ColumnDefinition(tokens.identifier(), DataType.VOID, clauses.comment(), null))
                : List.of();
        String comment = clauses.comment();
        DataType stringType =
                tokens.accept("default", "collation") ? new TypeParser(tokens).collation() : DataType.STRING;
        if (!tokens.accept("with", "schema", "compensation")) {
            tokens.accept("with", "schema", "binding");
        }
        if (tokens.at("with", "schema")) {
            throw tokens.unsupported("A view whose schema evolves", "Create it again when its tables change.");
        }
        Map<String, String> properties = tokens.accept("tblproperties") ? clauses.properties() : Map.of();
        tokens.expect("as");
        return new ViewStatement.Create(
                name, scope, existing, columns, comment, stringType, properties, parser.written(parser::query));
    }

    private boolean atNamesWithoutTypes() {
        Token afterName = tokens.after(tokens.second());
        return afterName.is(",") || afterName.is(")") || afterName.is("comment") || afterName.is("(");
    }

    private StatementNode createFunction(boolean temporary, boolean replaces) {
        Existing existing = clauses.existing(replaces, "FUNCTION");
        List<String> name = clauses.name();
        if (tokens.at("as")) {
            throw tokens.unsupported(
                    "A function that is a Java class", "Give it to Sinter.Builder.function, or write it in SQL.");
        }
        List<ColumnDefinition> parameters = tokens.accept("(", ")") ? List.of() : parser.inParentheses(clauses::column);
        boolean givesTable = tokens.accept("returns", "table");
        DataType result = null;
        if (givesTable && tokens.at("(")) {
            result = ColumnDefinition.structOf(parser.inParentheses(clauses::column));
        } else if (!givesTable && tokens.accept("returns")) {
            result = new TypeParser(tokens).type();
        }
        String comment = null;
        while (!tokens.accept("return")) {
            if (tokens.at("comment")) {
                comment = clauses.comment();
            } else if (!skipCharacteristic()) {
                throw tokens.unexpected("RETURN");
            }
        }
        Written<Node> body = parser.written(() -> givesTable ? parser.query() : scalarBody());
        return new RoutineStatement.Create(name, temporary, existing, parameters, result, body, comment);
    }

    /** The body itself tells whether it is deterministic, and what it reads. */
    private boolean skipCharacteristic() {
        return tokens.accept("language", "sql")
                || tokens.accept("deterministic")
                || tokens.accept("not", "deterministic")
                || tokens.accept("contains", "sql")
                || tokens.accept("reads", "sql", "data")
                || tokens.accept("called", "on", "null", "input");
    }

    private Node scalarBody() {
        Node written = parser.checked(parser.queries.queryOrExpression());
        Node body = written instanceof SubqueryNode.ScalarSubquery subquery ? subquery.query() : written;
        // As in Spark, a SELECT of one value from nothing is just that value, and no subquery.
        if (body instanceof PlanNode.Select select
                && select.items().size() == 1
                && !(select.items().get(0) instanceof ExpressionNode.Star)
                && select.input() instanceof PlanNode.OneRow
                && !select.distinct()
                && select.grouping() == null
                && select.having() == null
                && select.windows().isEmpty()
                && select.qualify() == null) {
            return select.items().get(0) instanceof ExpressionNode.Alias alias
                    ? alias.value()
                    : select.items().get(0);
        }
        return body instanceof PlanNode query ? new SubqueryNode.ScalarSubquery(query, query.position()) : body;
    }

    StatementNode alter() {
        if (tokens.accept("table")) {
            return new TableParser(parser, tokens).alter();
        }
        if (clauses.acceptDatabase()) {
            List<String> name = clauses.name();
            tokens.expect("set");
            return new DatabaseStatement.Alter(name, databaseProperties());
        }
        tokens.expect("view");
        List<String> name = clauses.name();
        if (tokens.accept("rename", "to")) {
            return new ViewStatement.Rename(name, clauses.name());
        }
        UnaryOperator<Map<String, String>> change = clauses.propertyChange();
        if (change != null) {
            return new ViewStatement.SetProperties(name, change);
        }
        tokens.accept("as");
        return new ViewStatement.Redefine(name, parser.written(parser::query));
    }

    StatementNode drop() {
        boolean temporary = clauses.acceptTemporary();
        String kind = !temporary && clauses.acceptDatabase()
                ? "database"
                : tokens.current().key();
        Set<String> kinds =
                temporary ? Set.of("function", "variable", "var") : Set.of("database", "table", "view", "function");
        if (!kinds.contains(kind)) {
            throw tokens.unexpected(temporary ? "FUNCTION or VARIABLE" : KINDS);
        }
        if (!kind.equals("database")) {
            tokens.next();
        }
        boolean ifExists = clauses.ifExists();
        List<String> name = clauses.name();
        return switch (kind) {
            case "database" ->
                new DatabaseStatement.Drop(name, ifExists, !tokens.accept("restrict") && tokens.accept("cascade"));
            case "table" -> {
                tokens.accept("purge");
                yield new TableStatement.Drop(name, ifExists);
            }
            case "view" -> new ViewStatement.Drop(name, ifExists);
            case "function" -> new RoutineStatement.Drop(name, temporary, ifExists);
            default -> new VariableStatement.Drop(name, ifExists);
        };
    }

    StatementNode declare() {
        Existing existing = tokens.accept("or", "replace") ? Existing.REPLACE : Existing.FAIL;
        if (tokens.second().isIdentifier() && !tokens.second().is("default") && !tokens.accept("variable")) {
            tokens.accept("var");
        }
        List<List<String>> names = parser.list(clauses::name);
        if (Keywords.endsItem(tokens.current())) {
            throw new SinterException(INVALID_SQL_SYNTAX, "Give the variable a type, a DEFAULT or both.")
                    .at(tokens.position());
        }
        DataType type = tokens.at("=") || tokens.at("default") ? null : new TypeParser(tokens).type();
        return new VariableStatement.Declare(
                names, existing, type, tokens.accept("=") || tokens.accept("default") ? parser.expression() : null);
    }
}
