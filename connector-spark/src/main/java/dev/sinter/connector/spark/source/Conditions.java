package dev.sinter.connector.spark.source;

import dev.sinter.SinterException;
import dev.sinter.connector.spark.translate.expression.Scalars;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.connector.expressions.Expression;
import org.apache.spark.sql.connector.expressions.Literal;
import org.apache.spark.sql.connector.expressions.NamedReference;
import org.apache.spark.sql.connector.expressions.filter.Predicate;
import org.jspecify.annotations.Nullable;

/** Translates those of Spark's predicates that compare columns, fields of structs and constants, and so cannot fail. */
record Conditions(StructType schema) {
    /** Spark keeps what nests deeper, so that no stack overflows here. */
    private static final int MAX_DEPTH = 100;

    /** Returns the condition over the schema's columns, or null if Spark must test it. */
    @Nullable
    Scalar of(Predicate predicate) {
        return of(predicate, 0);
    }

    private @Nullable Scalar of(Expression expression, int depth) {
        if (expression instanceof Literal<?> literal) {
            return constant(literal);
        }
        if (expression instanceof NamedReference reference) {
            return path(reference.fieldNames());
        }
        if (!(expression instanceof Predicate predicate) || depth > MAX_DEPTH) {
            return null;
        }
        List<Scalar> operands = new ArrayList<>();
        for (Expression child : predicate.children()) {
            Scalar operand = of(child, depth + 1);
            if (operand == null) {
                return null;
            }
            operands.add(operand);
        }
        return apply(predicate.name(), operands);
    }

    private static @Nullable Scalar constant(Literal<?> literal) {
        try {
            return Scalars.constant(literal.value(), literal.dataType());
        } catch (SinterException unknownType) {
            return null;
        }
    }

    private static @Nullable Scalar apply(String operator, List<Scalar> operands) {
        return switch (operator) {
            case "<>" -> Scalars.test("not", Scalars.call("=", DataType.BOOLEAN, operands));
            case "IN" -> operands.size() < 2 ? null : Scalars.call("in", DataType.BOOLEAN, operands);
            case "=",
                    "<=>",
                    "<",
                    "<=",
                    ">",
                    ">=",
                    "AND",
                    "OR",
                    "NOT",
                    "IS_NULL",
                    "IS_NOT_NULL",
                    "STARTS_WITH",
                    "ENDS_WITH",
                    "CONTAINS" ->
                Scalars.call(operator.replace("_", "").toLowerCase(Locale.ROOT), DataType.BOOLEAN, operands);
            default -> null;
        };
    }

    private @Nullable Scalar path(String[] names) {
        Scalar path = null;
        DataType type = schema;
        for (String name : names) {
            if (!(type instanceof StructType struct) || struct.indexesOf(name).size() != 1) {
                return null;
            }
            int index = struct.indexesOf(name).get(0);
            path = path == null ? new Scalar.Column(index) : new Scalar.Field(path, index);
            type = struct.field(index).type();
        }
        return path;
    }
}
