package dev.sinter.engine.analyze;

import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks the parts of an expression as it was written. */
final class Nodes {
    private Nodes() {}

    /** Returns the nodes of some expressions, each before its children. Of a subquery it has only the top. */
    static List<Node> outsideSubqueries(List<? extends Node> roots) {
        List<Node> nodes = new ArrayList<>(roots);
        for (int i = 0; i < nodes.size(); i++) {
            if (!(nodes.get(i) instanceof PlanNode)) {
                nodes.addAll(Children.of(nodes.get(i)));
            }
        }
        return nodes;
    }

    static ExpressionNode withoutAlias(ExpressionNode node) {
        return node instanceof ExpressionNode.Alias alias ? alias.value() : node;
    }

    /** Returns an expression's alias, or the column or field that it reads; null if it has no name of its own. */
    static @Nullable String ownName(ExpressionNode node) {
        if (node instanceof ExpressionNode.Alias alias) {
            return alias.names().get(0);
        } else if (node instanceof ExpressionNode.Name name) {
            return name.parts().get(name.parts().size() - 1);
        }
        return node instanceof ExpressionNode.Field field ? field.name() : null;
    }
}
