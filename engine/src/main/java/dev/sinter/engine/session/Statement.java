package dev.sinter.engine.session;

import dev.sinter.Plan;
import dev.sinter.SinterException;
import dev.sinter.engine.parse.Parser;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.settings.Variables;
import dev.sinter.internal.Nodes;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.StatementNode;
import dev.sinter.internal.syntax.TreeDepth;
import dev.sinter.internal.syntax.TreeText;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What a caller handed in, as SQL text or as a fluent plan, before it is parsed.
 *
 * @param key text that is equal for equal statements, and only for them
 * @param sql the text that positions refer to; empty for a plan
 */
record Statement(String key, String sql, BooleanSupplier isDeep, Supplier<StatementNode> parse) {
    static final String INPUT = "input";

    static Statement ofSql(String text, Settings settings) {
        return ofText("", text, settings, Parser::parseStatement);
    }

    /** Returns {@code SELECT expression FROM input}. */
    static Statement ofExpression(String text, Settings settings) {
        return ofText("\0expression ", text, settings, sql -> select(List.of(Parser.parseExpression(sql)), input()));
    }

    /** Returns a query that gives a row of no columns where a condition is true. */
    static Statement ofPredicate(String text, Settings settings) {
        return ofText(
                "\0predicate ",
                text,
                settings,
                sql -> select(List.of(), new PlanNode.Filter(input(), Parser.parseExpression(sql), 0)));
    }

    static Statement ofPlan(Plan plan) {
        PlanNode node = Nodes.of(plan);
        int depth = TreeDepth.check(node);
        String text = TreeText.of(node);
        return new Statement(
                "\0plan " + text,
                "",
                () -> DeepStack.isNeededFor(depth, text.length()),
                () -> new StatementNode.Query(node, node.position()));
    }

    private static Statement ofText(
            String kind, String text, Settings settings, Function<String, StatementNode> parser) {
        String sql = Failures.placed(text, () -> Variables.substitute(text, settings));
        // The prefixes start with a character that no statement can.
        String key = kind.isEmpty() && !sql.startsWith("\0") ? sql : kind + "\0" + sql;
        return new Statement(key, sql, () -> DeepStack.isNeededFor(sql), () -> parser.apply(sql));
    }

    private static PlanNode input() {
        return new PlanNode.Table(List.of(INPUT), 0);
    }

    private static StatementNode select(List<ExpressionNode> items, PlanNode input) {
        return new StatementNode.Query(new PlanNode.Select(false, items, input, null, null, List.of(), 0), 0);
    }

    /** Parses the statement and does work on it, on a stack that is deep enough. Errors come out placed in the text. */
    <T> T parseAnd(Function<StatementNode, T> work) {
        return Failures.placed(sql, () -> DeepStack.call(isDeep.getAsBoolean(), () -> work.apply(parse.get())));
    }

    static PlanNode queryOf(StatementNode statement) {
        if (statement instanceof StatementNode.Query query) {
            return query.plan();
        }
        throw new SinterException("UNSUPPORTED_FEATURE", "Only a query can stand here. Start with SELECT.")
                .at(statement.position());
    }
}
