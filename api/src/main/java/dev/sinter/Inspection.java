package dev.sinter;

import dev.sinter.internal.sql.Quoting;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Alias;
import dev.sinter.internal.syntax.ExpressionNode.Binary;
import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Cast;
import dev.sinter.internal.syntax.ExpressionNode.Lambda;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.Name;
import dev.sinter.internal.syntax.ExpressionNode.Parameter;
import dev.sinter.internal.syntax.ExpressionNode.Star;
import dev.sinter.internal.syntax.ExpressionNode.TypedLiteral;
import dev.sinter.types.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows a node of the syntax tree, which may change, in the terms of {@link Expression}, which may not. Each method gives
 * null for a node that lacks that part.
 */
final class Inspection {
    private Inspection() {}

    static @Nullable String name(ExpressionNode node) {
        if (node instanceof Name name) {
            return Quoting.dotted(name.parts());
        } else if (node instanceof Binary binary) {
            return binary.symbol();
        } else if (node instanceof Call call) {
            return call.name();
        } else if (node instanceof Alias alias) {
            return alias.names().get(0);
        } else if (node instanceof Parameter parameter) {
            return parameter.name() != null ? ":" + parameter.name() : "?" + (parameter.index() + 1L);
        }
        return null;
    }

    static @Nullable List<String> names(ExpressionNode node) {
        if (node instanceof Name name) {
            return name.parts();
        } else if (node instanceof Star star) {
            return star.qualifier();
        } else if (node instanceof Alias alias) {
            return alias.names();
        } else if (node instanceof Lambda lambda) {
            return lambda.parameters();
        }
        return null;
    }

    static @Nullable DataType type(ExpressionNode node) {
        if (node instanceof Literal literal) {
            return literal.type();
        } else if (node instanceof TypedLiteral literal) {
            return literal.type();
        } else if (node instanceof Cast cast) {
            return cast.type();
        }
        return null;
    }
}
