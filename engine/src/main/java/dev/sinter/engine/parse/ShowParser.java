package dev.sinter.engine.parse;

import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.statement.ShowStatement;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads {@code SHOW} and {@code DESCRIBE}, from after that word. */
final class ShowParser {
    private final Parser parser;
    private final Tokens tokens;
    private final ClauseParser clauses;

    ShowParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
        this.clauses = parser.clauses;
    }

    StatementNode show() {
        if (tokens.at("tables") || tokens.at("views")) {
            return new ShowStatement.Tables(tokens.next().is("views"), place(), pattern());
        } else if (tokens.accept("databases") || tokens.accept("schemas") || tokens.accept("namespaces")) {
            return new ShowStatement.Databases(pattern());
        } else if (tokens.accept("catalogs")) {
            return new ShowStatement.Catalogs(pattern());
        } else if (tokens.accept("current") && clauses.acceptDatabase()) {
            return new ShowStatement.CurrentDatabase();
        } else if (tokens.accept("columns")) {
            return columns();
        } else if (tokens.accept("partitions")) {
            return new ShowStatement.Partitions(clauses.name(), clauses.partition(false));
        } else if (tokens.accept("create", "table")) {
            return new ShowStatement.Definition(clauses.name());
        } else if (tokens.accept("tblproperties")) {
            return new ShowStatement.Properties(
                    clauses.name(),
                    tokens.at("(") ? parser.inParentheses(clauses::key).get(0) : null);
        }
        boolean onlyUser = tokens.accept("user");
        boolean onlySystem = !onlyUser && !tokens.accept("all") && tokens.accept("system");
        if (!tokens.accept("functions")) {
            throw tokens.unsupported(
                    "This form of SHOW",
                    "There are DATABASES, TABLES, VIEWS, COLUMNS, PARTITIONS, CREATE TABLE, TBLPROPERTIES and FUNCTIONS.");
        }
        return new ShowStatement.Functions(!onlyUser, !onlySystem, pattern());
    }

    private StatementNode columns() {
        List<String> table = place();
        if (table == null) {
            throw tokens.unexpected("IN or FROM");
        }
        List<String> database = place();
        return new ShowStatement.Columns(database == null || table.size() > 1 ? table : Lists.concat(database, table));
    }

    private @Nullable List<String> place() {
        return tokens.accept("in") || tokens.accept("from") ? clauses.name() : null;
    }

    private @Nullable String pattern() {
        if (!tokens.accept("like") && Keywords.endsItem(tokens.current())) {
            return null;
        }
        return tokens.at(Token.Kind.STRING) ? tokens.string() : tokens.identifier();
    }

    StatementNode describe() {
        if (acceptBeforeName("function")) {
            acceptBeforeName("extended");
            return new ShowStatement.Function(functionName());
        }
        if (acceptBeforeName("database") || acceptBeforeName("schema") || acceptBeforeName("namespace")) {
            boolean extended = acceptBeforeName("extended");
            return new ShowStatement.Database(clauses.name(), extended);
        }
        if (acceptBeforeName("query")
                || tokens.at("(")
                || (!tokens.at("table") && parser.keywords.startsQuery(tokens.current()))) {
            return new ShowStatement.Query(parser.query());
        }
        acceptBeforeName("table");
        boolean extended = acceptBeforeName("extended") || acceptBeforeName("formatted");
        List<String> name = clauses.name();
        if (tokens.at("partition", "(") || tokens.at("as", "json")) {
            throw tokens.unsupported("This form of DESCRIBE", "Use DESCRIBE EXTENDED, or SHOW PARTITIONS.");
        }
        return Keywords.endsItem(tokens.current())
                ? new ShowStatement.Table(name, extended)
                : new ShowStatement.Column(name, tokens.identifier());
    }

    private String functionName() {
        if (tokens.at(Token.Kind.SYMBOL) && !Keywords.endsItem(tokens.current())) {
            return tokens.next().key();
        }
        return tokens.at(Token.Kind.STRING)
                ? tokens.string().toLowerCase(Locale.ROOT)
                : CallParser.functionName(tokens.identifiers("."));
    }

    /** Reads a keyword, unless it is itself the name that must follow. */
    private boolean acceptBeforeName(String keyword) {
        return !Keywords.endsItem(tokens.second()) && !tokens.second().is(".") && tokens.accept(keyword);
    }
}
