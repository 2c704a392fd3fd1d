package dev.sinter;

import static dev.sinter.internal.syntax.Node.NOWHERE;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Alias;
import dev.sinter.internal.syntax.ExpressionNode.Binary;
import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Cast;
import dev.sinter.internal.syntax.ExpressionNode.InSubquery;
import dev.sinter.internal.syntax.ExpressionNode.Name;
import dev.sinter.internal.syntax.ExpressionNode.Nulls;
import dev.sinter.internal.syntax.ExpressionNode.Star;
import dev.sinter.internal.syntax.ExpressionNode.Subscript;
import dev.sinter.internal.syntax.RowValues;
import dev.sinter.internal.syntax.TreeText;
import dev.sinter.types.DataType;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A SQL expression, built as Spark's {@code Column} is. Start from {@link Functions}.
 *
 * <pre>{@code
 * col("price").multiply(col("quantity")).gt(100).and(col("status").isin("paid", "sent"))
 * }</pre>
 *
 * <p>An operand of type {@code Object} is an {@code Expression}, or a value that {@link Functions#lit} takes: a string is
 * text, never a column's name. Names and types are checked when a plan is compiled. Expressions are immutable, and equal
 * when they were built alike.
 */
public final class Expression implements SortOrder {
    private final ExpressionNode node;

    Expression(ExpressionNode node) {
        this.node = node;
    }

    ExpressionNode node() {
        return node;
    }

    /** {@code this + other}. */
    public Expression plus(@Nullable Object other) {
        return binary("+", other);
    }

    /** {@code this - other}. */
    public Expression minus(@Nullable Object other) {
        return binary("-", other);
    }

    /** {@code this * other}. */
    public Expression multiply(@Nullable Object other) {
        return binary("*", other);
    }

    /** {@code this / other}, which is never an integer. */
    public Expression divide(@Nullable Object other) {
        return binary("/", other);
    }

    /** {@code this DIV other}: the quotient without its fraction. */
    public Expression div(@Nullable Object other) {
        return binary("div", other);
    }

    /** {@code this % other}. */
    public Expression mod(@Nullable Object other) {
        return binary("%", other);
    }

    /** {@code -this}. */
    public Expression negate() {
        return Functions.call("negative", this);
    }

    /** {@code this || other}. */
    public Expression concat(@Nullable Object other) {
        return binary("||", other);
    }

    /** {@code this & other}. */
    public Expression bitwiseAnd(@Nullable Object other) {
        return binary("&", other);
    }

    /** {@code this | other}. */
    public Expression bitwiseOr(@Nullable Object other) {
        return binary("|", other);
    }

    /** {@code this ^ other}. */
    public Expression bitwiseXor(@Nullable Object other) {
        return binary("^", other);
    }

    /** {@code ~this}. */
    public Expression bitwiseNot() {
        return Functions.call("~", this);
    }

    /** {@code this = other}. */
    public Expression equalTo(@Nullable Object other) {
        return binary("=", other);
    }

    /** {@code this <> other}. */
    public Expression notEqual(@Nullable Object other) {
        return Functions.not(equalTo(other));
    }

    /** {@code this <=> other}, which takes two nulls as equal and is never null. */
    public Expression eqNullSafe(@Nullable Object other) {
        return binary("<=>", other);
    }

    /** {@code this < other}. */
    public Expression lt(@Nullable Object other) {
        return binary("<", other);
    }

    /** {@code this <= other}. */
    public Expression leq(@Nullable Object other) {
        return binary("<=", other);
    }

    /** {@code this > other}. */
    public Expression gt(@Nullable Object other) {
        return binary(">", other);
    }

    /** {@code this >= other}. */
    public Expression geq(@Nullable Object other) {
        return binary(">=", other);
    }

    /** {@code this AND other}. */
    public Expression and(Expression other) {
        return binary("and", other);
    }

    /** {@code this OR other}. */
    public Expression or(Expression other) {
        return binary("or", other);
    }

    /** {@code this IS NULL}. */
    public Expression isNull() {
        return Functions.call("isnull", this);
    }

    /** {@code this IS NOT NULL}. */
    public Expression isNotNull() {
        return Functions.call("isnotnull", this);
    }

    /** {@code this BETWEEN low AND high}. */
    public Expression between(@Nullable Object low, @Nullable Object high) {
        return Functions.call("between", this, low, high);
    }

    /** {@code this IN (values)}. */
    public Expression isin(@Nullable Object... values) {
        return isin(Arrays.asList(values));
    }

    /** {@code this IN (values)}, which is false if there are none. */
    public Expression isin(Collection<? extends @Nullable Object> values) {
        return values.isEmpty()
                ? Functions.lit(false)
                : new Expression(new Call("in", Operands.prepend(node, Operands.nodes(values)), NOWHERE));
    }

    /** {@code this IN (query)}. For a query of several columns, this is a {@link Functions#struct} of as many values. */
    public Expression isin(Plan query) {
        return new Expression(new InSubquery(RowValues.of(node), query.node(), NOWHERE));
    }

    /** {@code this LIKE pattern}. */
    public Expression like(@Nullable Object pattern) {
        return Functions.call("like", this, pattern);
    }

    /** {@code this LIKE pattern ESCAPE escape}. */
    public Expression like(@Nullable Object pattern, char escape) {
        return Functions.call("like", this, pattern, escape);
    }

    /** {@code this ILIKE pattern}, which ignores letter case. */
    public Expression ilike(@Nullable Object pattern) {
        return Functions.call("ilike", this, pattern);
    }

    /** {@code this RLIKE regex}. */
    public Expression rlike(@Nullable Object regex) {
        return Functions.call("rlike", this, regex);
    }

    /** {@code this.name}: a field of a struct or of an array of structs. The name is taken whole, dots and all. */
    public Expression getField(String name) {
        return new Expression(new ExpressionNode.Field(node, name, NOWHERE));
    }

    /** {@code this[key]}: an array's element, counted from 0, or a map's value. */
    public Expression getItem(@Nullable Object key) {
        return new Expression(new Subscript(node, Operands.node(key), NOWHERE));
    }

    /** {@code CAST(this AS type)}. */
    public Expression cast(DataType type) {
        return new Expression(new Cast(node, type, false, NOWHERE));
    }

    /** {@code CAST(this AS type)}, with the type as DDL. */
    public Expression cast(String type) {
        return cast(DataType.parse(type));
    }

    /** {@code TRY_CAST(this AS type)}, which is null where the cast would fail. */
    public Expression tryCast(DataType type) {
        return new Expression(new Cast(node, type, true, NOWHERE));
    }

    /** {@code TRY_CAST(this AS type)}, with the type as DDL. */
    public Expression tryCast(String type) {
        return tryCast(DataType.parse(type));
    }

    /** {@code this AS name}, in place of any name it has. A generator takes a name for each of its columns. */
    public Expression as(String name, String... more) {
        ExpressionNode value = node instanceof Alias alias ? alias.value() : node;
        return new Expression(new Alias(value, Operands.prepend(name, List.of(more)), NOWHERE));
    }

    /** {@code this EXCEPT (names)}, where this is {@code col("*")} or {@code col("qualifier.*")}. */
    public Expression except(String... names) {
        if (!(node instanceof Star star)) {
            throw Operands.invalid("except applies only to a star, such as col(\"*\").");
        }
        List<Name> more = Arrays.stream(names).map(Operands::name).toList();
        return new Expression(new Star(star.qualifier(), Operands.concat(star.except(), more), NOWHERE));
    }

    /** {@code this ASC}, with nulls first. */
    public SortOrder asc() {
        return new DirectedOrder(node, true, true);
    }

    /** {@code this ASC NULLS LAST}. */
    public SortOrder ascNullsLast() {
        return new DirectedOrder(node, true, false);
    }

    /** {@code this DESC}, with nulls last. */
    public SortOrder desc() {
        return new DirectedOrder(node, false, false);
    }

    /** {@code this DESC NULLS FIRST}. */
    public SortOrder descNullsFirst() {
        return new DirectedOrder(node, false, true);
    }

    /** Makes this call of an aggregate take only {@code DISTINCT} arguments. */
    public Expression distinct() {
        return new Expression(asCall("distinct").withDistinct());
    }

    /** Adds {@code FILTER (WHERE condition)} to this call of an aggregate. A row must pass every filter added. */
    public Expression filter(Expression condition) {
        Call call = asCall("filter");
        ExpressionNode earlier = call.filter();
        return new Expression(
                call.withFilter(earlier == null ? condition.node : new Expression(earlier).and(condition).node));
    }

    /** Adds {@code IGNORE NULLS} to this call. */
    public Expression ignoreNulls() {
        return new Expression(asCall("ignoreNulls").withNulls(Nulls.IGNORE));
    }

    /** Adds {@code WITHIN GROUP (ORDER BY keys)} to this call of an aggregate. */
    public Expression withinGroup(SortOrder... keys) {
        return new Expression(asCall("withinGroup").withOrder(Operands.sortKeys(List.of(keys))));
    }

    /** Adds {@code OVER window} to this call. */
    public Expression over(Window window) {
        return new Expression(asCall("over").withWindow(window.node()));
    }

    private Call asCall(String method) {
        if (node instanceof Call call) {
            return call;
        }
        throw Operands.invalid(method + " applies only to a call of a function, and before any alias is given.");
    }

    private Expression binary(String symbol, @Nullable Object right) {
        return new Expression(new Binary(symbol, node, Operands.node(right), NOWHERE));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Expression that && toString().equals(that.toString()));
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns a text for people to read. It is close to SQL, but is not meant to be parsed, and may change. */
    @Override
    public String toString() {
        return TreeText.of(node);
    }
}
