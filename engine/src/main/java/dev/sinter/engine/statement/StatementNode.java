package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole statement. The name of a table, a view, a function or a variable is the list of its parts. */
public sealed interface StatementNode
        permits StatementNode.Query,
                StatementNode.Explain,
                StatementNode.Execute,
                StatementNode.Insert,
                StatementNode.Maintain,
                SettingStatement,
                DatabaseStatement,
                TableStatement,
                ViewStatement,
                RoutineStatement,
                VariableStatement,
                ShowStatement {
    /** A query. */
    record Query(PlanNode plan) implements StatementNode {}

    /** {@code EXPLAIN [mode]} of a query, or of the query of a statement that writes its rows. */
    record Explain(ExplainMode mode, PlanNode plan) implements StatementNode {}

    /** The word after {@code EXPLAIN}, or {@code SIMPLE} for none. */
    enum ExplainMode {
        SIMPLE,
        ANALYZE,
        CODEGEN,
        EXTENDED,
        FORMATTED
    }

    /** {@code EXECUTE IMMEDIATE text [INTO variables] [USING arguments]}. */
    record Execute(ExpressionNode text, List<List<String>> into, List<ExpressionNode> arguments)
            implements StatementNode {}

    /** One {@code INSERT}, or the several that follow one {@code FROM}. */
    record Insert(List<Insertion> insertions) implements StatementNode {}

    /** {@code ANALYZE}, {@code REFRESH} and their kin. Files are read afresh for each query, so only the name is checked. */
    record Maintain(@Nullable List<String> table) implements StatementNode {}
}
