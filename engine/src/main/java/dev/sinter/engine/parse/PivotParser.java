package dev.sinter.engine.parse;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code PIVOT} and {@code UNPIVOT}. */
final class PivotParser {
    private final Parser parser;
    private final Tokens tokens;

    PivotParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    /** Reads either clause, and its alias. */
    PlanNode clause(PlanNode input) {
        Token keyword = tokens.next();
        PlanNode plan = keyword.is("pivot") ? pivot(input, keyword.start()) : unpivot(input, keyword.start());
        tokens.expect(")");
        if (!tokens.accept("as") && !parser.keywords.atTableAlias()) {
            return plan;
        }
        int position = tokens.position();
        return new PlanNode.Aliased(plan, tokens.identifier(), List.of(), position);
    }

    private PlanNode pivot(PlanNode input, int position) {
        tokens.expect("(");
        List<ExpressionNode> aggregates = parser.list(this::namedExpression);
        tokens.expect("for");
        int start = tokens.position();
        List<ExpressionNode> columns = tokens.at("(") ? parser.inParentheses(this::plainName) : List.of(plainName());
        ExpressionNode column =
                columns.size() == 1 ? columns.get(0) : ExpressionNode.Call.ofSyntax("struct", columns, start);
        tokens.expect("in");
        return new PlanNode.Pivot(
                input, null, aggregates, column, parser.inParentheses(this::namedExpression), position);
    }

    private PlanNode unpivot(PlanNode input, int position) {
        boolean includesNulls = !tokens.accept("exclude", "nulls") && tokens.accept("include", "nulls");
        tokens.expect("(");
        boolean several = tokens.at("(");
        List<String> valueColumns = several ? tokens.identifiersInParentheses() : List.of(tokens.identifier());
        tokens.expect("for");
        String nameColumn = tokens.identifier();
        tokens.expect("in");
        if (!several && tokens.at("(", "*")) {
            // Spark has this only in its DataFrame API.
            tokens.accept("(", "*");
            List<ExpressionNode> ids = tokens.accept("except") ? parser.inParentheses(this::dottedName) : List.of();
            tokens.expect(")");
            return new PlanNode.Unpivot(input, ids, valueColumns, nameColumn, List.of(), includesNulls, position);
        }
        List<PlanNode.UnpivotSource> sources = parser.inParentheses(() -> new PlanNode.UnpivotSource(
                several ? parser.inParentheses(this::dottedName) : List.of(dottedName()), alias()));
        return new PlanNode.Unpivot(input, null, valueColumns, nameColumn, sources, includesNulls, position);
    }

    private ExpressionNode namedExpression() {
        ExpressionNode value = parser.expressions.expression();
        int position = tokens.position();
        String alias = alias();
        return alias == null ? value : new ExpressionNode.Alias(value, List.of(alias), position);
    }

    private @Nullable String alias() {
        return tokens.accept("as") || (tokens.current().isIdentifier() && !tokens.at("for"))
                ? tokens.identifier()
                : null;
    }

    private ExpressionNode plainName() {
        int position = tokens.position();
        return new ExpressionNode.Name(List.of(tokens.identifier()), position);
    }

    private ExpressionNode dottedName() {
        int position = tokens.position();
        return new ExpressionNode.Name(tokens.identifiers("."), position);
    }
}
