package dev.sinter.engine.session;

import static dev.sinter.ErrorCondition.NOT_A_CONSTANT_STRING;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.Expression;
import dev.sinter.Plan;
import dev.sinter.SinterException;
import dev.sinter.engine.parse.Parser;
import dev.sinter.engine.session.run.DeepStack;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.settings.VariableSubstitution;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.internal.Nodes;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.TreeDepth;
import dev.sinter.internal.syntax.TreeText;
import dev.sinter.internal.text.Lexer;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * What a caller handed in, as SQL text or as a fluent plan, before it is parsed.
 *
 * @param key text that is equal for equal statements, and only for them
 * @param sql the text that positions refer to; empty for a plan
 * @param parse reads it, given what works out the constants in {@code IDENTIFIER}
 */
record Statement(
        String key,
        String sql,
        BooleanSupplier isDeep,
        Function<Function<ExpressionNode, String>, StatementNode> parse) {
    static final String INPUT = "input";

    private static final String PLAN = "\0plan ";
    private static final String EXPRESSION = "\0expression ";

    static Statement ofSql(String text, Settings settings) {
        return ofText("", text, settings, Parser::parseStatement);
    }

    static Statement ofExpression(String text, Settings settings) {
        return ofText(EXPRESSION, text, settings, (sql, names) -> query(selecting(Parser.parseExpression(sql, names))));
    }

    static Statement ofExpression(Expression expression) {
        return ofTree(EXPRESSION + "tree ", selecting(Nodes.of(expression)));
    }

    static Statement ofPredicate(String text, Settings settings) {
        return ofText(
                "\0predicate ", text, settings, (sql, names) -> query(filtering(Parser.parseExpression(sql, names))));
    }

    static Statement ofPredicate(Expression condition) {
        return ofTree(PLAN, filtering(Nodes.of(condition)));
    }

    static Statement ofPlan(Plan plan) {
        return ofTree(PLAN, Nodes.of(plan));
    }

    private static Statement ofTree(String kind, PlanNode node) {
        int depth = TreeDepth.check(node);
        String text = TreeText.of(node);
        return new Statement(kind + text, "", () -> DeepStack.isNeededFor(depth, text.length()), names -> query(node));
    }

    private static Statement ofText(
            String kind,
            String text,
            Settings settings,
            BiFunction<String, Function<ExpressionNode, String>, StatementNode> parser) {
        String sql = Failures.placed(text, () -> VariableSubstitution.substitute(text, settings));
        // The prefixes start with a character that no statement can.
        String key = kind.isEmpty() && !sql.startsWith("\0") ? sql : kind + "\0" + sql;
        return new Statement(key, sql, () -> DeepStack.isNeededFor(sql), names -> parser.apply(sql, names));
    }

    /** Returns {@code SELECT expression FROM input}. */
    private static PlanNode selecting(ExpressionNode expression) {
        return new PlanNode.Select(false, List.of(expression), input(), 0);
    }

    /** Returns a query that gives a row of no columns where a condition is true. */
    private static PlanNode filtering(ExpressionNode condition) {
        return new PlanNode.Select(false, List.of(), new PlanNode.Filter(input(), condition, 0), 0);
    }

    private static PlanNode input() {
        return new PlanNode.Table(List.of(INPUT), 0);
    }

    private static StatementNode query(PlanNode plan) {
        return new StatementNode.Query(plan);
    }

    /** Returns whether the caller gave one expression, and not a statement or a condition. */
    boolean isExpression() {
        return key.startsWith(EXPRESSION);
    }

    /** Parses the statement and does work on it, on a stack that is deep enough. Errors come out placed in the text. */
    <T> T parseAnd(QueryCompiler compiler, Function<StatementNode, T> work) {
        return Failures.placed(
                sql,
                () -> DeepStack.call(isDeep.getAsBoolean(), () -> {
                    StatementNode node = parse.apply(name -> compiler.constantText(name, NOT_A_CONSTANT_STRING));
                    try {
                        return work.apply(node);
                    } catch (SinterException error) {
                        throw node instanceof StatementNode.Query
                                ? error
                                : error.at(new Lexer(sql).scan(0).start());
                    }
                }));
    }

    static PlanNode queryOf(StatementNode statement) {
        if (statement instanceof StatementNode.Query query) {
            return query.plan();
        }
        throw new SinterException(UNSUPPORTED_FEATURE, "Only a query can stand here. Start with SELECT.");
    }
}
