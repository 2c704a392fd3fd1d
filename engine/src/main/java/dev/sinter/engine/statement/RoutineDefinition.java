package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function in SQL. Its body takes the place of each call.
 *
 * @param result for a function that gives a table, the struct of its columns
 * @param body an expression, or the query of a function that gives a table
 */
public record RoutineDefinition(
        String name,
        List<ColumnDefinition> parameters,
        DataType result,
        Written<Node> body,
        @Nullable String comment,
        Origin origin) {
    public boolean givesTable() {
        return body.node() instanceof PlanNode;
    }
}
