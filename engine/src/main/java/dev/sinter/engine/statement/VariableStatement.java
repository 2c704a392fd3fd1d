package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement on session variables. */
public sealed interface VariableStatement extends StatementNode {
    /** {@code DECLARE}, which has a type, a default or both. */
    record Declare(
            List<List<String>> names,
            Existing existing,
            @Nullable DataType type,
            @Nullable ExpressionNode byDefault) implements VariableStatement {}

    /** {@code SET VARIABLE}, whose values are the columns of a query's one row. */
    record Assign(List<List<String>> names, PlanNode values) implements VariableStatement {}

    /** {@code DROP TEMPORARY VARIABLE}. */
    record Drop(List<String> name, boolean ifExists) implements VariableStatement {}
}
