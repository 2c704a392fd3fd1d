package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.PlanNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A view. Its query is resolved anew for each use.
 *
 * @param sourceNames what the query called each of the columns when the view was made
 */
public record ViewDefinition(
        List<ColumnDefinition> columns,
        List<String> sourceNames,
        Written<PlanNode> query,
        @Nullable String comment,
        Map<String, String> properties,
        Origin origin) {
    public ViewDefinition withProperties(Map<String, String> changed) {
        return new ViewDefinition(columns, sourceNames, query, comment, changed, origin);
    }
}
