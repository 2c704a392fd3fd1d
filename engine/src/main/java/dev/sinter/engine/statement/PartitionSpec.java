package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.ExpressionNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code PARTITION (a = 1, b)}. */
public record PartitionSpec(List<Entry> entries) {
    public static final PartitionSpec NONE = new PartitionSpec(List.of());

    /** A column, with the constant that it has unless it is dynamic. */
    public record Entry(String column, @Nullable ExpressionNode value) {}
}
