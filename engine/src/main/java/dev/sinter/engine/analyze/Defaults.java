package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.DEFAULT_PLACEMENT_INVALID;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The keyword {@code DEFAULT} among values that are assigned to columns or variables. */
public final class Defaults {
    private Defaults() {}

    /** Replaces each item that is the keyword by the default for its index. */
    public static List<ExpressionNode> fill(List<ExpressionNode> items, IntFunction<ExpressionNode> defaults) {
        List<ExpressionNode> filled = new ArrayList<>();
        boolean afterStar = false;
        for (ExpressionNode item : items) {
            ExpressionNode value = Nodes.withoutAlias(item);
            afterStar |= item instanceof ExpressionNode.Star;
            if (isKeyword(value) && !afterStar) {
                filled.add(defaults.apply(filled.size()));
            } else if (Children.anyBeneath(item, Defaults::isKeyword)) {
                throw new SinterException(
                                DEFAULT_PLACEMENT_INVALID,
                                "DEFAULT must be a whole value, with no * before it. For a column, write table.default.")
                        .at(item.position());
            } else {
                filled.add(item);
            }
        }
        return filled;
    }

    private static boolean isKeyword(Node node) {
        return node instanceof ExpressionNode.Name name
                && name.parts().size() == 1
                && name.parts().get(0).equalsIgnoreCase("default");
    }
}
