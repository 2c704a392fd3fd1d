package dev.sinter.connector.spark;

import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.apache.spark.sql.connector.expressions.Expression;
import org.apache.spark.sql.connector.expressions.Literal;
import org.apache.spark.sql.connector.expressions.NamedReference;
import org.apache.spark.sql.connector.expressions.filter.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes as SQL those of Spark's predicates that compare columns, fields of structs and constants, and so cannot fail. */
final class Conditions {
    /** Spark keeps what nests deeper, so that no stack overflows here. */
    private static final int DEEPEST = 200;

    private final StructType schema;

    Conditions(StructType schema) {
        this.schema = schema;
    }

    /** Returns the condition over {@code input}, or null if Spark must test it. */
    @Nullable
    String toSql(Predicate predicate) {
        return toSql(predicate, 0);
    }

    private @Nullable String toSql(Expression expression, int depth) {
        if (expression instanceof Literal<?> literal) {
            return SqlText.constant(literal.value(), literal.dataType());
        }
        if (expression instanceof NamedReference reference) {
            return path(reference.fieldNames());
        }
        if (!(expression instanceof Predicate predicate) || depth > DEEPEST) {
            return null;
        }
        List<String> operands = new ArrayList<>();
        for (Expression child : predicate.children()) {
            String operand = toSql(child, depth + 1);
            if (operand == null) {
                return null;
            }
            operands.add(operand);
        }
        return operands.isEmpty() ? null : apply(predicate.name(), operands);
    }

    private static @Nullable String apply(String operator, List<String> operands) {
        String first = operands.get(0);
        List<String> others = operands.subList(1, operands.size());
        return switch (operator) {
            case "=", "<>", "<=>", "<", "<=", ">", ">=", "AND", "OR" ->
                "(" + String.join(" " + operator + " ", operands) + ")";
            case "NOT" -> "(NOT " + first + ")";
            case "IS_NULL", "IS_NOT_NULL" -> "(" + first + " " + operator.replace('_', ' ') + ")";
            case "IN" -> others.isEmpty() ? null : "(" + first + " IN (" + String.join(", ", others) + "))";
            case "STARTS_WITH", "ENDS_WITH", "CONTAINS" ->
                operator.replace("_", "").toLowerCase(Locale.ROOT) + "(" + String.join(", ", operands) + ")";
            default -> null;
        };
    }

    private @Nullable String path(String[] names) {
        StringJoiner path = new StringJoiner(".").add("input");
        DataType type = schema;
        for (String name : names) {
            if (!(type instanceof StructType struct) || struct.indexesOf(name).size() != 1) {
                return null;
            }
            type = struct.field(struct.indexesOf(name).get(0)).type();
            path.add(SqlText.name(name));
        }
        return path.toString();
    }
}
