package dev.sinter;

import dev.sinter.Expression.Kind;
import dev.sinter.internal.sql.Quoting;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Alias;
import dev.sinter.internal.syntax.ExpressionNode.Binary;
import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Case;
import dev.sinter.internal.syntax.ExpressionNode.Cast;
import dev.sinter.internal.syntax.ExpressionNode.Field;
import dev.sinter.internal.syntax.ExpressionNode.Lambda;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.Name;
import dev.sinter.internal.syntax.ExpressionNode.Parameter;
import dev.sinter.internal.syntax.ExpressionNode.Star;
import dev.sinter.internal.syntax.ExpressionNode.Subscript;
import dev.sinter.internal.syntax.ExpressionNode.TypedLiteral;
import dev.sinter.internal.syntax.Operator;
import dev.sinter.internal.syntax.PlainLiterals;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.SubqueryNode.Exists;
import dev.sinter.internal.syntax.SubqueryNode.InSubquery;
import dev.sinter.internal.syntax.SubqueryNode.ScalarSubquery;
import dev.sinter.types.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows a node of the syntax tree, which may change, in the terms of {@link Expression}, which may not. */
final class Inspection {
    private Inspection() {}

    static Kind kind(ExpressionNode node) {
        if (PlainLiterals.of(node) != null) {
            return Kind.LITERAL;
        } else if (node instanceof Name) {
            return Kind.COLUMN;
        } else if (node instanceof Binary || Operator.of(node) != null) {
            return Kind.OPERATOR;
        } else if (node instanceof Call call) {
            return call.isPlain() ? Kind.CALL : Kind.CALL_WITH_CLAUSES;
        } else if (node instanceof Field || node instanceof Subscript) {
            return Kind.SUBSCRIPT;
        } else if (node instanceof Cast || node instanceof TypedLiteral) {
            return node instanceof Cast cast && cast.isTry() ? Kind.TRY_CAST : Kind.CAST;
        } else if (node instanceof Case choice) {
            return choice.operand() == null ? Kind.CASE : Kind.SIMPLE_CASE;
        } else if (node instanceof Alias) {
            return Kind.ALIAS;
        } else if (node instanceof Lambda) {
            return Kind.LAMBDA;
        } else if (node instanceof Star) {
            return Kind.STAR;
        } else if (node instanceof Parameter) {
            return Kind.PARAMETER;
        } else if (node instanceof ScalarSubquery) {
            return Kind.SCALAR_SUBQUERY;
        } else if (node instanceof InSubquery) {
            return Kind.IN_SUBQUERY;
        } else if (node instanceof Exists) {
            return Kind.EXISTS;
        }
        throw new IllegalArgumentException("no kind stands for " + node.getClass());
    }

    static String name(ExpressionNode node) {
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
        throw lacks(node, "name");
    }

    static List<String> names(ExpressionNode node) {
        if (node instanceof Name name) {
            return name.parts();
        } else if (node instanceof Star star) {
            return star.qualifier();
        } else if (node instanceof Alias alias) {
            return alias.names();
        } else if (node instanceof Lambda lambda) {
            return lambda.parameters();
        }
        throw lacks(node, "names");
    }

    static @Nullable Object value(ExpressionNode node) {
        Literal literal = PlainLiterals.of(node);
        if (literal == null) {
            throw lacks(node, "value");
        }
        return literal.value() instanceof byte[] bytes ? bytes.clone() : literal.value();
    }

    static DataType type(ExpressionNode node) {
        if (node instanceof Literal literal) {
            return literal.type();
        } else if (node instanceof TypedLiteral literal) {
            return literal.type();
        } else if (node instanceof Cast cast) {
            return cast.type();
        }
        throw lacks(node, "type");
    }

    static PlanNode query(ExpressionNode node) {
        if (node instanceof ScalarSubquery subquery) {
            return subquery.query();
        } else if (node instanceof InSubquery in) {
            return in.query();
        } else if (node instanceof Exists exists) {
            return exists.query();
        }
        throw lacks(node, "query");
    }

    private static SinterException lacks(ExpressionNode node, String part) {
        return Operands.invalid(
                "An expression of the kind " + kind(node) + " has no " + part + "(). Look at kind() first.");
    }
}
