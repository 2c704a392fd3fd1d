package dev.sinter;

import static dev.sinter.internal.syntax.Node.NOWHERE;

import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Lambda;
import dev.sinter.internal.syntax.ExpressionNode.Name;
import dev.sinter.internal.syntax.ExpressionNode.Parameter;
import dev.sinter.internal.syntax.ExpressionNode.Star;
import dev.sinter.internal.syntax.SubqueryNode.Exists;
import dev.sinter.internal.syntax.SubqueryNode.ScalarSubquery;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where expressions start. Import its methods statically. The commonest functions have a method here, and {@link #call}
 * reaches all of them, registered ones included.
 *
 * <p>An argument of type {@code Object} is an {@link Expression}, or a value that {@link #lit} takes.
 */
public final class Functions {
    private Functions() {}

    /**
     * Returns a column or a field, such as {@code id}, {@code o.address.city} or {@code `a.b`}, or all of them, as in
     * {@code *} or {@code address.*}.
     */
    public static Expression col(String name) {
        if (!name.equals("*") && !name.endsWith(".*")) {
            return new Expression(Operands.name(name));
        }
        List<String> qualifier =
                name.equals("*") ? List.of() : Operands.nameParts(name.substring(0, name.length() - 2));
        return new Expression(new Star(qualifier, List.of(), NOWHERE));
    }

    /** Returns the column or field whose name has these parts. Each is taken whole, whatever it holds. */
    public static Expression col(List<String> parts) {
        return new Expression(
                new Name(List.copyOf(Operands.nonEmpty(parts, "A name needs at least one part.")), NOWHERE));
    }

    /**
     * Returns a constant: null, a boxed primitive, a {@code String}, {@code byte[]}, {@code BigDecimal}, {@code
     * BigInteger}, {@code LocalDate}, {@code Instant}, {@code OffsetDateTime}, {@code ZonedDateTime}, {@code
     * LocalDateTime}, {@code Duration} or a {@code Period} with no days. Times are cut to the microsecond.
     */
    public static Expression lit(@Nullable Object value) {
        return new Expression(Operands.node(value));
    }

    /** Returns the parameter {@code :name}. */
    public static Expression parameter(String name) {
        return new Expression(new Parameter(name, -1, NOWHERE));
    }

    /** Returns the parameter {@code ?} that takes the value at an index, counted from 0. */
    public static Expression parameter(int index) {
        if (index < 0) {
            throw Operands.invalid("Parameters are counted from 0, so there is none at " + index + ".");
        }
        return new Expression(new Parameter(null, index, NOWHERE));
    }

    /** Calls any function by its SQL name. */
    public static Expression call(String function, @Nullable Object... arguments) {
        return call(function, Arrays.asList(arguments));
    }

    /** Calls any function by its SQL name, with its arguments in a list. */
    public static Expression call(String function, List<? extends @Nullable Object> arguments) {
        return new Expression(new Call(Operands.functionName(function), Operands.nodes(arguments), NOWHERE));
    }

    /** {@code name -> body}. As in SQL, the name hides any column or outer variable of that name in the body. */
    public static Expression lambda(String name, UnaryOperator<Expression> body) {
        return lambda(List.of(name), body.apply(variable(name)));
    }

    /** {@code (first, second) -> body}. */
    public static Expression lambda(String first, String second, BinaryOperator<Expression> body) {
        return lambda(List.of(first, second), body.apply(variable(first), variable(second)));
    }

    /** {@code (names) -> body}, where the body refers to the variables with {@link #col}. */
    public static Expression lambda(List<String> names, Expression body) {
        List<String> parameters = List.copyOf(Operands.nonEmpty(names, "A lambda needs at least one variable."));
        return new Expression(new Lambda(parameters, body.node, NOWHERE));
    }

    private static Expression variable(String name) {
        return new Expression(new Name(List.of(name), NOWHERE));
    }

    /** Starts {@code CASE WHEN condition THEN result}. */
    public static CaseWhen when(Expression condition, @Nullable Object result) {
        return new CaseWhen(null, condition, result);
    }

    /** {@code NOT condition}. */
    public static Expression not(Expression condition) {
        return Expression.syntax("not", condition);
    }

    /** {@code (query)}: the one value of a query's one row, or null if it has no row. */
    public static Expression scalar(Plan query) {
        return new Expression(new ScalarSubquery(query.node(), NOWHERE));
    }

    /** {@code EXISTS (query)}. */
    public static Expression exists(Plan query) {
        return new Expression(new Exists(query.node(), NOWHERE));
    }

    /** Returns the first value that is not null. */
    public static Expression coalesce(@Nullable Object... values) {
        return call("coalesce", values);
    }

    /** Returns an array of these elements. */
    public static Expression array(@Nullable Object... elements) {
        return call("array", elements);
    }

    /** Returns a map of keys and values, which alternate. */
    public static Expression map(@Nullable Object... keysAndValues) {
        return call("map", keysAndValues);
    }

    /** Returns a struct, whose fields are named after their columns or by {@link Expression#as}. */
    public static Expression struct(Expression... fields) {
        return Expression.syntax("struct", (Object[]) fields);
    }

    /** Returns the number of elements of an array or a map. */
    public static Expression size(Expression collection) {
        return call("size", collection);
    }

    /** Returns an array with a {@link #lambda} applied to each element. */
    public static Expression transform(Expression array, Expression lambda) {
        return call("transform", array, lambda);
    }

    /** Returns the elements of an array for which a {@link #lambda} is true. */
    public static Expression filter(Expression array, Expression lambda) {
        return call("filter", array, lambda);
    }

    /** Folds an array with a {@link #lambda} of the value so far and an element. */
    public static Expression aggregate(Expression array, @Nullable Object start, Expression lambda) {
        return call("aggregate", array, start, lambda);
    }

    /** Makes a row of each element of an array, or of each entry of a map. */
    public static Expression explode(Expression collection) {
        return call("explode", collection);
    }

    /** Makes a row of each element or entry, with its position first. */
    public static Expression posexplode(Expression collection) {
        return call("posexplode", collection);
    }

    /** Makes a row of each struct in an array, with a column for each field. */
    public static Expression inline(Expression array) {
        return call("inline", array);
    }

    /** {@code count(*)}. */
    public static Expression count() {
        return count(col("*"));
    }

    /** Counts the values that are not null. */
    public static Expression count(Expression value) {
        return call("count", value);
    }

    /** Adds up the values of a group. */
    public static Expression sum(Expression value) {
        return call("sum", value);
    }

    /** Returns the mean of a group. */
    public static Expression avg(Expression value) {
        return call("avg", value);
    }

    /** Returns the least value of a group. */
    public static Expression min(Expression value) {
        return call("min", value);
    }

    /** Returns the greatest value of a group. */
    public static Expression max(Expression value) {
        return call("max", value);
    }
}
