package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.INVALID_INTERVAL_FORMAT;
import static dev.sinter.ErrorCondition.INVALID_SET_SYNTAX;

import dev.sinter.SinterException;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.statement.SettingStatement;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.engine.statement.VariableStatement;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code SET}, {@code RESET} and {@code USE}. */
final class SettingParser {
    private final Parser parser;
    private final Tokens tokens;

    SettingParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    StatementNode set() {
        if (tokens.atRawText()) {
            return setting();
        }
        tokens.next();
        if (tokens.accept("time")) {
            return timeZone();
        }
        if (tokens.accept("catalog")) {
            String catalog = tokens.at(Token.Kind.STRING) ? tokens.string() : tokens.identifier();
            return new SettingStatement.Use(List.of(catalog, "default"));
        }
        tokens.next();
        return variables();
    }

    private StatementNode setting() {
        int position = tokens.position();
        String text = tokens.rawText();
        if (text.isEmpty() || text.equals("-v")) {
            return new SettingStatement.Set(null, null);
        }
        int equals = text.indexOf('=');
        return new SettingStatement.Set(
                key(equals < 0 ? text : text.substring(0, equals), position),
                equals < 0 ? null : unquoted(text.substring(equals + 1)));
    }

    private static String key(String raw, int position) {
        String key = unquoted(raw);
        if (key.isEmpty() || !key.chars().allMatch(c -> Character.isLetterOrDigit(c) || "_.:-".indexOf(c) >= 0)) {
            throw new SinterException(INVALID_SET_SYNTAX, "Write SET, SET key, SET key=value or RESET key.")
                    .at(position);
        }
        return key;
    }

    private static String unquoted(String raw) {
        String text = raw.strip();
        return text.length() >= 2 && text.startsWith("`") && text.endsWith("`")
                ? text.substring(1, text.length() - 1).replace("``", "`")
                : text;
    }

    private StatementNode timeZone() {
        tokens.expect("zone");
        String zone;
        if (tokens.accept("local")) {
            zone = ZoneId.systemDefault().getId();
        } else {
            zone = tokens.at("interval") ? offset() : tokens.string();
        }
        return new SettingStatement.Set(Setting.TIME_ZONE.key(), zone);
    }

    private String offset() {
        int position = tokens.position();
        if (parser.operands.operand() instanceof ExpressionNode.Literal literal
                && literal.value() instanceof Duration offset
                && offset.toNanosPart() == 0
                && offset.abs().toSeconds() <= ZoneOffset.MAX.getTotalSeconds()) {
            return ZoneOffset.ofTotalSeconds((int) offset.toSeconds()).getId();
        }
        throw new SinterException(INVALID_INTERVAL_FORMAT, "A zone's offset is whole seconds, up to 18 hours.")
                .at(position);
    }

    private StatementNode variables() {
        int position = tokens.position();
        if (tokens.at("(")) {
            List<List<String>> names = parser.inParentheses(parser.clauses::name);
            tokens.expect("=");
            return new VariableStatement.Assign(names, parser.query());
        }
        List<List<String>> names = new ArrayList<>();
        List<ExpressionNode> values = parser.list(() -> {
            names.add(parser.clauses.name());
            tokens.expect("=");
            return parser.expression();
        });
        return new VariableStatement.Assign(
                names, new PlanNode.Select(false, values, new PlanNode.OneRow(position), position));
    }

    StatementNode reset() {
        int position = tokens.position();
        String key = tokens.rawText();
        return new SettingStatement.Reset(key.isEmpty() ? null : key(key, position));
    }

    StatementNode use() {
        tokens.next();
        if (tokens.second().isIdentifier()) {
            parser.clauses.acceptDatabase();
        }
        return new SettingStatement.Use(parser.clauses.name());
    }
}
