package dev.sinter.connector.spark.translate.expression;

import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.bridge.SparkTypes;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.DataType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Generator;
import org.apache.spark.sql.catalyst.expressions.GetArrayStructFields;
import org.apache.spark.sql.catalyst.expressions.GetStructField;
import org.apache.spark.sql.catalyst.expressions.InSet;
import org.apache.spark.sql.catalyst.expressions.IsNotNull;
import org.apache.spark.sql.catalyst.expressions.LambdaFunction;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.MakeDecimal;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.NamedLambdaVariable;
import org.apache.spark.sql.catalyst.expressions.NullsFirst$;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.expressions.Size;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.expressions.TaggingExpression;
import org.apache.spark.sql.catalyst.expressions.UnscaledValue;
import org.apache.spark.sql.catalyst.expressions.objects.StaticInvoke;
import org.apache.spark.sql.catalyst.optimizer.NormalizeNaNAndZero;
import org.apache.spark.sql.catalyst.util.CharVarcharCodegenUtils;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Translates the expressions of one operator. */
public final class Expressions {
    /** Deeper trees could outgrow a stack here, or in a task. */
    private static final int MAX_DEPTH = 150;

    private final Translation translation;

    /** What each attribute, and each variable of an enclosing lambda, stands for. */
    private final Map<ExprId, Scalar> scope;

    private int variables;
    private int depth;

    public Expressions(Translation translation, Map<ExprId, Scalar> scope) {
        this.translation = translation;
        this.scope = scope;
    }

    public List<Scalar> of(Seq<? extends Expression> expressions) {
        return of(Scala.list(expressions));
    }

    public List<Scalar> of(List<? extends Expression> expressions) {
        List<Scalar> translated = new ArrayList<>();
        for (Expression expression : expressions) {
            translated.add(of(expression));
        }
        return translated;
    }

    /** Spark's generated code tests a column for null before any condition that uses it, wherever that test stands. */
    public List<Scalar> conjuncts(Expression condition) {
        List<Expression> conjuncts = operands(condition, And.class);
        conjuncts.sort(
                Comparator.comparing(each -> !(each instanceof IsNotNull test && test.child() instanceof Attribute)));
        return of(conjuncts);
    }

    public List<Relation.SortKey> sortKeys(Seq<SortOrder> order) {
        return Scala.list(order).stream()
                .map(key -> new Relation.SortKey(
                        of(key.child()), key.isAscending(), key.nullOrdering() instanceof NullsFirst$))
                .toList();
    }

    public Scalar of(Expression expression) {
        Untranslatable.refuseIf(++depth > MAX_DEPTH, "an expression that nests over " + MAX_DEPTH + " deep");
        Scalar translated = translate(expression);
        depth--;
        return translated;
    }

    private Scalar translate(Expression expression) {
        if (expression instanceof AttributeReference || expression instanceof NamedLambdaVariable) {
            return Objects.requireNonNull(scope.get(((NamedExpression) expression).exprId()), "a name is not in reach");
        } else if (expression instanceof Literal literal) {
            return Scalars.constant(literal.value(), literal.dataType());
        } else if (expression instanceof Alias || expression instanceof TaggingExpression) {
            return of(expression.children().head());
        } else if (expression instanceof org.apache.spark.sql.execution.ScalarSubquery) {
            return translation.parameter(expression);
        } else if (expression instanceof GetStructField field) {
            return new Scalar.Field(of(field.child()), field.ordinal());
        } else if (expression instanceof GetArrayStructFields field) {
            return new Scalar.Field(of(field.child()), field.ordinal());
        } else if (expression instanceof LambdaFunction lambda) {
            return lambda(lambda);
        } else if (expression instanceof Cast cast) {
            return cast(cast);
        } else if (expression instanceof InSet in) {
            return in(in);
        } else if (expression instanceof Size size) {
            Scalar count = Scalars.call("size", DataType.INT, of(size.child()));
            return size.legacySizeOfNull() ? Scalars.call("coalesce", DataType.INT, count, Scalars.of(-1)) : count;
        } else if (expression instanceof NormalizeNaNAndZero normalize) {
            return normalized(of(normalize.child()), Translation.typeOf(normalize));
        } else if (expression instanceof UnscaledValue digits) {
            return step(Scalar.DecimalStep.Kind.UNSCALED, digits, false);
        } else if (expression instanceof MakeDecimal decimal) {
            return step(Scalar.DecimalStep.Kind.SCALED, decimal, !decimal.nullOnOverflow());
        } else if (expression instanceof StaticInvoke call
                && call.staticObject() == CharVarcharCodegenUtils.class
                && call.functionName().equals("readSidePadding")) {
            return padded(of(call.arguments().apply(0)), of(call.arguments().apply(1)));
        }
        return call(expression);
    }

    public Scalar.Call call(Expression expression) {
        Functions.Use use = Functions.of(expression, translation);
        Differences.refuse(expression, translation);
        List<Expression> arguments = expression instanceof And || expression instanceof Or
                ? operands(expression, expression.getClass())
                : Scala.list(expression.children());
        DataType type = expression instanceof Generator generator
                ? SparkTypes.toSinter(generator.elementSchema())
                : Translation.typeOf(expression);
        return new Scalar.Call(use.function(), of(arguments), type, use.ansi());
    }

    /** Returns the operands of a chain of one operator, from left to right. It may be very long. */
    private static List<Expression> operands(Expression chain, Class<?> operator) {
        List<Expression> operands = new ArrayList<>();
        Deque<Expression> open = new ArrayDeque<>(List.of(chain));
        while (!open.isEmpty()) {
            Expression next = open.pop();
            if (operator.isInstance(next)) {
                open.push(next.children().last());
                open.push(next.children().head());
            } else {
                operands.add(next);
            }
        }
        return operands;
    }

    private Scalar lambda(LambdaFunction lambda) {
        List<NamedExpression> parameters = Scala.list(lambda.arguments());
        Map<ExprId, Scalar> hidden = new HashMap<>();
        for (NamedExpression parameter : parameters) {
            // The optimizer may have copied a lambda into its own body.
            Optional.ofNullable(scope.put(parameter.exprId(), new Scalar.Variable(variables++)))
                    .ifPresent(outer -> hidden.put(parameter.exprId(), outer));
        }
        Scalar body = of(lambda.function());
        variables -= parameters.size();
        scope.putAll(hidden);
        return new Scalar.Lambda(parameters.size(), body);
    }

    private Scalar cast(Cast cast) {
        Differences.refuse(cast, translation);
        if (cast.needsTimeZone()) {
            Functions.requireZone(cast.timeZoneId(), translation);
        }
        return new Scalar.Cast(of(cast.child()), Translation.typeOf(cast), Functions.modeOf(cast.evalMode()));
    }

    private Scalar in(InSet in) {
        List<Scalar> operands = new ArrayList<>(List.of(of(in.child())));
        CollectionConverters.asJava(in.hset())
                .forEach(
                        value -> operands.add(Scalars.constant(value, in.child().dataType())));
        return Scalars.call("in", DataType.BOOLEAN, operands);
    }

    private Scalar step(Scalar.DecimalStep.Kind kind, Expression expression, boolean ansi) {
        return new Scalar.DecimalStep(kind, of(expression.children()), Translation.typeOf(expression), ansi);
    }

    /** Adding zero takes the sign off a zero. Spark's own operators above may compare the bytes. */
    private static Scalar normalized(Scalar value, DataType type) {
        boolean narrow = type.equals(DataType.FLOAT);
        Scalar zero = new Scalar.Constant(type, narrow ? (Object) 0f : (Object) 0d);
        Scalar nan = new Scalar.Constant(type, narrow ? (Object) Float.NaN : (Object) Double.NaN);
        return Scalars.call("nanvl", type, Scalars.call("+", type, value, zero), nan);
    }

    /** A {@code CHAR} is padded when it is read, and never cut. */
    private static Scalar padded(Scalar text, Scalar length) {
        Scalar isShort = Scalars.test("<", Scalars.call("length", DataType.INT, text), length);
        return Scalars.call("if", DataType.STRING, isShort, Scalars.call("rpad", DataType.STRING, text, length), text);
    }
}
