package dev.sinter.internal.syntax;

import java.util.ArrayList;
import java.util.List;

/** Takes rows apart, where SQL reads {@code (a, b)} as two values and not as one struct. */
public final class RowValues {
    private RowValues() {}

    public static boolean isRow(ExpressionNode node) {
        return node instanceof ExpressionNode.Call call && call.name().equals("struct") && call.isPlain();
    }

    /** Returns the values of {@code (a, b)} or {@code struct(a, b)}, and any other expression by itself. */
    public static List<ExpressionNode> of(ExpressionNode row) {
        if (!isRow(row)) {
            return List.of(row);
        }
        List<ExpressionNode> values = new ArrayList<>();
        for (ExpressionNode field : ((ExpressionNode.Call) row).arguments()) {
            values.add(field instanceof ExpressionNode.Alias alias ? alias.value() : field);
        }
        return List.copyOf(values);
    }
}
