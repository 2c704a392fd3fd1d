package dev.sinter.engine.parse;

import dev.sinter.SinterException;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.engine.statement.TableStatement;
import dev.sinter.engine.statement.ViewStatement;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.text.Tokens;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Reads a statement, by its first word. */
final class StatementParser {
    private final Parser parser;
    private final Tokens tokens;
    private final ClauseParser clauses;

    StatementParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
        this.clauses = parser.clauses;
    }

    StatementNode statement() {
        String word = tokens.current().key();
        return switch (word) {
            case "select", "with", "values", "table", "from", "(", "insert" ->
                new InsertParser(parser, tokens).queryOrInsert();
            case "set" -> new SettingParser(parser, tokens).set();
            case "reset" -> new SettingParser(parser, tokens).reset();
            case "use" -> new SettingParser(parser, tokens).use();
            case "create" -> after(new DefinitionParser(parser, tokens)::create);
            case "alter" -> after(new DefinitionParser(parser, tokens)::alter);
            case "drop" -> after(new DefinitionParser(parser, tokens)::drop);
            case "declare" -> after(new DefinitionParser(parser, tokens)::declare);
            case "replace" -> afterTable(() -> new TableParser(parser, tokens).create(true));
            case "truncate" -> afterTable(() -> new TableStatement.Truncate(clauses.name(), clauses.partition(false)));
            case "comment" -> after(this::comment);
            case "show" -> after(new ShowParser(parser, tokens)::show);
            case "describe", "desc" -> after(new ShowParser(parser, tokens)::describe);
            case "explain" -> after(this::explain);
            case "execute" -> after(this::execute);
            case "cache" -> after(this::cache);
            case "uncache" -> afterTable(this::uncache);
            case "clear" ->
                after(() -> {
                    tokens.expect("cache");
                    return new ViewStatement.Uncache(null, true);
                });
            case "analyze" -> after(this::analyze);
            case "refresh" -> after(this::refresh);
            case "msck", "repair" -> repair();
            case "merge", "update", "delete", "optimize", "vacuum" ->
                throw refused("It needs a table format, such as Delta Lake or Iceberg. Use INSERT OVERWRITE.");
            case "load", "import", "export" -> throw refused("Use INSERT with a query over the files.");
            case "add", "list" -> throw refused("Give functions to Sinter.Builder.function.");
            case "call", "begin", "start", "commit", "rollback", "grant", "revoke" ->
                throw refused("Each statement stands and commits by itself.");
            default -> throw tokens.unexpected("a statement, such as SELECT, CREATE, INSERT, SET or SHOW");
        };
    }

    private StatementNode after(Supplier<StatementNode> rest) {
        tokens.next();
        return rest.get();
    }

    private StatementNode afterTable(Supplier<StatementNode> rest) {
        tokens.next();
        tokens.expect("table");
        return rest.get();
    }

    private SinterException refused(String advice) {
        return tokens.unsupported(tokens.current().key().toUpperCase(Locale.ROOT), advice);
    }

    private StatementNode comment() {
        tokens.expect("on", "table");
        List<String> name = clauses.name();
        tokens.expect("is");
        return new TableStatement.SetComment(name, tokens.accept("null") ? null : tokens.string());
    }

    private StatementNode explain() {
        StatementNode.ExplainMode mode = switch (tokens.current().key()) {
            case "analyze", "codegen", "extended", "formatted" ->
                StatementNode.ExplainMode.valueOf(tokens.next().key().toUpperCase(Locale.ROOT));
            case "cost", "logical" ->
                throw tokens.unsupported(
                        "EXPLAIN " + tokens.textOf(tokens.current()), "Use EXPLAIN or EXPLAIN EXTENDED.");
            default -> StatementNode.ExplainMode.SIMPLE;
        };
        SinterException other =
                tokens.unsupported("EXPLAIN of a statement that has no one query", "Explain its queries.");
        StatementNode statement = tokens.at("explain") ? null : statement();
        if (statement instanceof StatementNode.Query query) {
            return new StatementNode.Explain(mode, query.plan());
        } else if (statement instanceof StatementNode.Insert insert
                && insert.insertions().size() == 1) {
            return new StatementNode.Explain(mode, insert.insertions().get(0).query());
        } else if (statement instanceof TableStatement.Create create && create.query() != null) {
            return new StatementNode.Explain(mode, create.query());
        }
        throw other;
    }

    private StatementNode execute() {
        tokens.expect("immediate");
        ExpressionNode text = parser.expression();
        List<List<String>> into = tokens.accept("into") ? parser.list(clauses::name) : List.of();
        Supplier<ExpressionNode> argument = () -> parser.checked(parser.expressions.namedExpression());
        if (!tokens.accept("using")) {
            return new StatementNode.Execute(text, into, List.of());
        }
        return new StatementNode.Execute(
                text, into, tokens.at("(") ? parser.inParentheses(argument) : parser.list(argument));
    }

    private StatementNode cache() {
        tokens.accept("lazy");
        tokens.expect("table");
        List<String> name = clauses.name();
        if (tokens.accept("options")) {
            clauses.properties();
        }
        boolean hasQuery = tokens.accept("as") || !Keywords.endsItem(tokens.current());
        return new ViewStatement.Cache(name, hasQuery ? parser.written(parser::query) : null);
    }

    private StatementNode uncache() {
        boolean ifExists = clauses.ifExists();
        return new ViewStatement.Uncache(clauses.name(), ifExists);
    }

    private StatementNode analyze() {
        List<String> table = null;
        if (!tokens.accept("tables")) {
            tokens.expect("table");
            table = clauses.name();
            clauses.partition(true);
        } else if (tokens.accept("in") || tokens.accept("from")) {
            clauses.name();
        }
        tokens.expect("compute", "statistics");
        if (tokens.accept("for", "columns")) {
            tokens.identifiers(",");
        } else if (!tokens.accept("noscan")) {
            tokens.accept("for", "all", "columns");
        }
        return new StatementNode.Maintain(table);
    }

    private StatementNode refresh() {
        if (tokens.accept("table")) {
            return new StatementNode.Maintain(clauses.name());
        }
        tokens.accept("function");
        clauses.key();
        return new StatementNode.Maintain(null);
    }

    private StatementNode repair() {
        tokens.accept("msck");
        tokens.expect("repair", "table");
        List<String> name = clauses.name();
        if (tokens.accept("drop", "partitions")) {
            return new StatementNode.Maintain(name);
        }
        if (!tokens.accept("add", "partitions")) {
            tokens.accept("sync", "partitions");
        }
        return new TableStatement.Repair(name);
    }
}
