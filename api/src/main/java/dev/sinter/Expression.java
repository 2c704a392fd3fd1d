package dev.sinter;

import static dev.sinter.internal.syntax.Node.NOWHERE;

import dev.sinter.internal.Services;
import dev.sinter.internal.SqlParser;
import dev.sinter.internal.sql.SqlPrinter;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Alias;
import dev.sinter.internal.syntax.ExpressionNode.Binary;
import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Case;
import dev.sinter.internal.syntax.ExpressionNode.Cast;
import dev.sinter.internal.syntax.ExpressionNode.Field;
import dev.sinter.internal.syntax.ExpressionNode.Lambda;
import dev.sinter.internal.syntax.ExpressionNode.Name;
import dev.sinter.internal.syntax.ExpressionNode.Nulls;
import dev.sinter.internal.syntax.ExpressionNode.Parameter;
import dev.sinter.internal.syntax.ExpressionNode.Star;
import dev.sinter.internal.syntax.ExpressionNode.Subscript;
import dev.sinter.internal.syntax.ExpressionNode.TypedLiteral;
import dev.sinter.internal.syntax.Operator;
import dev.sinter.internal.syntax.PlainLiterals;
import dev.sinter.internal.syntax.Rewriter;
import dev.sinter.internal.syntax.RowValues;
import dev.sinter.internal.syntax.Subexpressions;
import dev.sinter.internal.syntax.SubqueryNode;
import dev.sinter.internal.syntax.SubqueryNode.Exists;
import dev.sinter.internal.syntax.SubqueryNode.InSubquery;
import dev.sinter.internal.syntax.SubqueryNode.ScalarSubquery;
import dev.sinter.types.DataType;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A SQL expression. Build one as Spark's {@code Column} is, starting from {@link Functions}, or {@link #parse} one.
 *
 * <pre>{@code
 * col("price").multiply(col("quantity")).gt(100).and(col("status").isin("paid", "sent"))
 * }</pre>
 *
 * <p>An operand of type {@code Object} is an {@code Expression}, or a value that {@link Functions#lit} takes: a string is
 * text, never a column's name. Names and types are checked when a plan is compiled. Expressions are immutable, and equal
 * when they give the same {@linkplain #toSql SQL}.
 *
 * <p>{@link #kind} says which of {@link #name}, {@link #names}, {@link #value}, {@link #type} and {@link #query} an
 * expression has. The others throw a {@link SinterException}.
 */
public final class Expression extends Operand implements SortOrder {
    /** The forms of an expression, each with the parts that it has. More will come. */
    public enum Kind {
        /** A constant, with a {@link #value} and a {@link #type}. */
        LITERAL,
        /**
         * A column, perhaps with its table before it and fields after it, whose {@link #names} are those parts. Its
         * {@link #name} is what {@link Functions#col} takes. Within a {@link #LAMBDA}, it may be a variable.
         */
        COLUMN,
        /** {@code *}, whose {@link #names} are its qualifier. */
        STAR,
        /** A parameter, whose {@link #name} is such as {@code :day}, or {@code ?1} for the first that has none. */
        PARAMETER,
        /**
         * An operator, whose children are its operands. Its {@link #name} is one of {@code = <=> < <= > >= + - * / %
         * div || & | ^ ~ << >> >>>}, {@code negative}, {@code positive}, {@code and}, {@code or}, {@code not}, {@code
         * isnull}, {@code isnotnull}, {@code isunknown}, {@code isnotunknown}, {@code in}, {@code between}, {@code like},
         * {@code ilike}, {@code rlike}, {@code likeany}, {@code likeall}, {@code notlikeany} and {@code notlikeall}.
         * {@code <>} and {@code NOT IN} are {@code not} of the plain form. A run of {@code and}, or of {@code or}, is one
         * operator with many operands.
         */
        OPERATOR,
        /** A call of the function whose {@link #name} it has, in lower case. Its children are the arguments. */
        CALL,
        /**
         * A {@link #CALL} with {@code DISTINCT}, {@code FILTER}, {@code WITHIN GROUP}, {@code IGNORE NULLS} or {@code
         * OVER}. The expressions in those clauses are children too, after the arguments.
         */
        CALL_WITH_CLAUSES,
        /** A field, an element or a map's value. Its children are the whole and the key, which for a field is a string. */
        SUBSCRIPT,
        /**
         * A cast of its child to its {@link #type}. So is a literal such as {@code TIMESTAMP '2024-01-31 12:00:00'}, which
         * only a session can read.
         */
        CAST,
        /** A {@link #CAST} that gives null where that fails. */
        TRY_CAST,
        /** {@code CASE WHEN}, whose children are each condition and its result, and then any {@code ELSE}. */
        CASE,
        /** {@code CASE x WHEN}, whose children are {@code x}, each value and its result, and then any {@code ELSE}. */
        SIMPLE_CASE,
        /** Its child under a {@link #name}, or for a generator under several {@link #names}. */
        ALIAS,
        /** A lambda, whose {@link #names} are its variables and whose child is its body. */
        LAMBDA,
        /** The one value of its {@link #query}. */
        SCALAR_SUBQUERY,
        /** Whether its children are a row of its {@link #query}. */
        IN_SUBQUERY,
        /** Whether its {@link #query} has a row. */
        EXISTS
    }

    Expression(ExpressionNode node) {
        super(node);
    }

    /** Returns what an operator, or other syntax, stands for. */
    static Expression syntax(String function, @Nullable Object... operands) {
        return new Expression(Call.ofSyntax(function, Operands.nodes(operands), NOWHERE));
    }

    /**
     * Reads an expression, which may have an alias. Only the syntax is checked, and <code>${...}</code> is left as it is.
     * It needs a backend to be present, but no {@link Sinter}.
     */
    public static Expression parse(String sql) {
        return new Expression(Services.create(SqlParser.class).parseExpression(sql));
    }

    /** Returns SQL with the same meaning, which {@link #parse} reads as an equal expression. */
    public String toSql() {
        return SqlPrinter.print(node);
    }

    /** Returns the form of this expression. */
    public Kind kind() {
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

    /** Returns the name of an operator, a function, a column, a parameter or an alias. */
    public String name() {
        return require(Inspection.name(node), "name");
    }

    /** Returns the parts of a column's name, a star's qualifier, an alias's names or a lambda's variables, unquoted. */
    public List<String> names() {
        return require(Inspection.names(node), "names");
    }

    /** Returns the value of a literal, of the class that its {@link #type} names. */
    public @Nullable Object value() {
        Object value = require(PlainLiterals.of(node), "value").value();
        return value instanceof byte[] bytes ? bytes.clone() : value;
    }

    /** Returns the type of a literal, or the one that a cast gives. */
    public DataType type() {
        return require(Inspection.type(node), "type");
    }

    /** Returns the query of a subquery. */
    public Plan query() {
        return new Plan(require(node instanceof SubqueryNode subquery ? subquery.query() : null, "query"));
    }

    private <T> T require(@Nullable T part, String method) {
        if (part == null) {
            throw Operands.invalid(
                    "An expression of the kind " + kind() + " has no " + method + "(). Look at kind() first.");
        }
        return part;
    }

    /** Returns the expressions directly within this one, as its {@link Kind} lists them. */
    public List<Expression> children() {
        return Subexpressions.of(node).stream().map(Expression::new).toList();
    }

    /** Returns this expression with as many other {@link #children} in place of its own. */
    public Expression withChildren(List<Expression> children) {
        int count = Subexpressions.of(node).size();
        if (children.size() != count) {
            throw Operands.invalid(
                    "This expression has " + count + " children, and got " + children.size() + ". Give as many.");
        }
        return new Expression(Subexpressions.replace(node, Operands.nodes(children)));
    }

    /**
     * Returns this expression with each part replaced by what a rule gives for it, from the leaves up. The rule is not
     * given the variables of lambdas, nor what is inside a subquery.
     *
     * @throws SinterException if the rule brings a column into a lambda whose variable would hide it
     */
    public Expression rewrite(UnaryOperator<Expression> rule) {
        return new Expression(Rewriter.rewrite(node, part -> rule.apply(new Expression(part)).node));
    }

    /**
     * Returns the {@link #names} of each column that this expression names, in order. What a star stands for and what a
     * subquery reads are left out, as only a schema can tell; {@link Transform#inputPaths} has those too.
     */
    public Set<List<String>> columns() {
        return Rewriter.columns(node);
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
        return syntax("negative", this);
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
        return syntax("~", this);
    }

    /** {@code this = other}. */
    public Expression equalTo(@Nullable Object other) {
        return binary("=", other);
    }

    /** {@code this <> other}. */
    public Expression notEqual(@Nullable Object other) {
        return syntax("not", equalTo(other));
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
        return syntax("isnull", this);
    }

    /** {@code this IS NOT NULL}. */
    public Expression isNotNull() {
        return syntax("isnotnull", this);
    }

    /** {@code this BETWEEN low AND high}. */
    public Expression between(@Nullable Object low, @Nullable Object high) {
        return syntax("between", this, low, high);
    }

    /** {@code this IN (values)}. */
    public Expression isin(@Nullable Object... values) {
        return isin(Arrays.asList(values));
    }

    /** {@code this IN (values)}, which is false if there are none. */
    public Expression isin(Collection<? extends @Nullable Object> values) {
        return values.isEmpty()
                ? new Expression(Constants.of(false))
                : new Expression(Call.ofSyntax("in", Operands.prepend(node, Operands.nodes(values)), NOWHERE));
    }

    /** {@code this IN (query)}. For a query of several columns, this is a {@link Functions#struct} of as many values. */
    public Expression isin(Plan query) {
        return new Expression(new InSubquery(RowValues.of(node), query.node(), NOWHERE));
    }

    /** {@code this LIKE pattern}. */
    public Expression like(@Nullable Object pattern) {
        return syntax("like", this, pattern);
    }

    /** {@code this LIKE pattern ESCAPE escape}. */
    public Expression like(@Nullable Object pattern, char escape) {
        return syntax("like", this, pattern, escape);
    }

    /** {@code this ILIKE pattern}, which ignores letter case. */
    public Expression ilike(@Nullable Object pattern) {
        return syntax("ilike", this, pattern);
    }

    /** {@code this RLIKE regex}. */
    public Expression rlike(@Nullable Object regex) {
        return syntax("rlike", this, regex);
    }

    /** {@code this.name}: a field of a struct or of an array of structs. The name is taken whole, dots and all. */
    public Expression getField(String name) {
        return new Expression(new Field(node, name, NOWHERE));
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
        return this == other || (other instanceof Expression that && toSql().equals(that.toSql()));
    }

    @Override
    public int hashCode() {
        return toSql().hashCode();
    }

    /** Returns {@link #toSql}. */
    @Override
    public String toString() {
        return toSql();
    }
}
