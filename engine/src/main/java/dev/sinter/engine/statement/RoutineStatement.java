package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.Node;
import dev.sinter.types.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement on a function in SQL. */
public sealed interface RoutineStatement extends StatementNode {
    /**
     * {@code CREATE FUNCTION}.
     *
     * @param result as in a {@link RoutineDefinition}, or null if it is the body's
     */
    record Create(
            List<String> name,
            boolean temporary,
            Existing existing,
            List<ColumnDefinition> parameters,
            @Nullable DataType result,
            Written<Node> body,
            @Nullable String comment)
            implements RoutineStatement {}

    /** {@code DROP FUNCTION}. */
    record Drop(List<String> name, boolean temporary, boolean ifExists) implements RoutineStatement {}
}
