package dev.sinter.engine.parse;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.StatementNode;
import dev.sinter.internal.syntax.StatementNode.Describe;
import dev.sinter.internal.syntax.StatementNode.DescribeFunction;
import dev.sinter.internal.syntax.StatementNode.Explain;
import dev.sinter.internal.syntax.StatementNode.ExplainMode;
import dev.sinter.internal.syntax.StatementNode.ShowFunctions;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a statement, by its first word. */
final class StatementParser {
    private static final String TIME_ZONE = "spark.sql.session.timeZone";
    private static final String STATEMENTS =
            "a query, SET, EXPLAIN, DESCRIBE, SHOW, CREATE TEMP VIEW or INSERT OVERWRITE DIRECTORY";

    private final Parser parser;
    private final Tokens tokens;

    StatementParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    StatementNode statement() {
        int position = tokens.position();
        return switch (tokens.current().key()) {
            case "set" -> tokens.second().is("time") ? setTimeZone(position) : set(position);
            case "create" -> new FileStatementParser(parser, tokens).create();
            case "insert" -> new FileStatementParser(parser, tokens).insert();
            case "explain" -> explain(position);
            case "show" -> show(position);
            case "describe", "desc" -> describe(position);
            default -> new StatementNode.Query(query(), position);
        };
    }

    private PlanNode query() {
        return switch (tokens.current().key()) {
            case "select", "with", "values", "table", "from", "(" -> parser.queries.query();
            case "create", "replace", "alter", "drop", "comment", "declare", "use", "reset" -> throw refused();
            case "insert", "update", "delete", "merge", "truncate", "load", "import", "export" -> throw refused();
            case "cache", "uncache", "clear", "refresh", "analyze", "msck", "repair", "add", "list" -> throw refused();
            case "call", "execute", "begin", "start", "commit", "rollback", "grant", "revoke" -> throw refused();
            default -> throw tokens.unexpected(STATEMENTS);
        };
    }

    private SinterException refused() {
        return tokens.unsupported(
                tokens.current().key().toUpperCase(Locale.ROOT),
                "A statement is " + STATEMENTS + ", and only a query can be explained.");
    }

    private StatementNode set(int position) {
        String text = tokens.rawText();
        if (text.isEmpty() || text.equals("-v")) {
            return new StatementNode.Set(null, null, position);
        }
        int equals = text.indexOf('=');
        String key = unquoted(equals < 0 ? text : text.substring(0, equals));
        if (key.isEmpty() || !key.chars().allMatch(c -> Character.isLetterOrDigit(c) || "_.:-".indexOf(c) >= 0)) {
            throw new SinterException("INVALID_SET_SYNTAX", "Write SET, SET key or SET key=value.").at(position);
        }
        return new StatementNode.Set(key, equals < 0 ? null : unquoted(text.substring(equals + 1)), position);
    }

    private static String unquoted(String raw) {
        String text = raw.strip();
        return text.length() >= 2 && text.startsWith("`") && text.endsWith("`")
                ? text.substring(1, text.length() - 1).replace("``", "`")
                : text;
    }

    private StatementNode setTimeZone(int position) {
        tokens.accept("set", "time");
        tokens.expect("zone");
        String zone;
        if (tokens.accept("local")) {
            zone = ZoneId.systemDefault().getId();
        } else {
            zone = tokens.at("interval") ? offset() : tokens.string();
        }
        return new StatementNode.Set(TIME_ZONE, zone, position);
    }

    private String offset() {
        int position = tokens.position();
        if (parser.operands.operand() instanceof ExpressionNode.Literal literal
                && literal.value() instanceof Duration offset
                && offset.toNanosPart() == 0
                && offset.abs().toSeconds() <= ZoneOffset.MAX.getTotalSeconds()) {
            return ZoneOffset.ofTotalSeconds((int) offset.toSeconds()).getId();
        }
        throw new SinterException("INVALID_INTERVAL_FORMAT", "A zone's offset is whole seconds, up to 18 hours.")
                .at(position);
    }

    private StatementNode explain(int position) {
        tokens.next();
        ExplainMode mode = switch (tokens.current().key()) {
            case "analyze", "codegen", "extended", "formatted" ->
                ExplainMode.valueOf(tokens.next().key().toUpperCase(Locale.ROOT));
            case "cost", "logical" ->
                throw tokens.unsupported(
                        "EXPLAIN " + tokens.textOf(tokens.current()), "Use EXPLAIN or EXPLAIN EXTENDED.");
            default -> ExplainMode.SIMPLE;
        };
        return new Explain(mode, query(), position);
    }

    private StatementNode show(int position) {
        tokens.next();
        if (tokens.accept("tables")) {
            return new StatementNode.ShowTables(pattern(), position);
        }
        String scope = tokens.second().is("functions") ? tokens.current().key() : "";
        if (scope.equals("all") || scope.equals("user") || scope.equals("system")) {
            tokens.next();
        }
        if (!tokens.accept("functions")) {
            throw tokens.unsupported("SHOW of anything but TABLES and FUNCTIONS", "DESCRIBE gives a table's columns.");
        }
        return new ShowFunctions(!scope.equals("user"), !scope.equals("system"), pattern(), position);
    }

    private @Nullable String pattern() {
        if (!tokens.accept("like") && Keywords.endsItem(tokens.current())) {
            return null;
        }
        return tokens.at(Token.Kind.STRING) ? tokens.string() : tokens.identifier();
    }

    private StatementNode describe(int position) {
        tokens.next();
        if (acceptBeforeName("function")) {
            boolean extended = acceptBeforeName("extended");
            return new DescribeFunction(functionName(), extended, position);
        }
        if (acceptBeforeName("query")
                || tokens.at("(")
                || (!tokens.at("table") && parser.keywords.startsQuery(tokens.current()))) {
            return new Describe(parser.queries.query(), position);
        }
        acceptBeforeName("table");
        if (!acceptBeforeName("extended")) {
            acceptBeforeName("formatted");
        }
        return new Describe(parser.relations.table(), position);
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
        return !Keywords.endsItem(tokens.second()) && tokens.accept(keyword);
    }
}
