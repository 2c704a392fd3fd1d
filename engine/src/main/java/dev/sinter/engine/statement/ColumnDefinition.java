package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column of a table, or a parameter of a function. Its type may be, or hold, a {@code CHAR} or a {@code VARCHAR}. */
public record ColumnDefinition(
        String name,
        DataType type,
        @Nullable String comment,
        @Nullable Written<ExpressionNode> byDefault) {
    public static List<ColumnDefinition> allOf(StructType schema) {
        return schema.fields().stream()
                .map(field -> new ColumnDefinition(field.name(), field.type(), null, null))
                .toList();
    }

    public static StructType structOf(List<ColumnDefinition> columns) {
        return StructType.of(columns.stream()
                .map(column -> StructField.of(column.name, column.type))
                .toList());
    }

    /** Returns the default, which without one is null. */
    public ExpressionNode defaultOrNull() {
        return byDefault == null ? new ExpressionNode.Literal(DataType.VOID, null, Node.NOWHERE) : byDefault.node();
    }
}
