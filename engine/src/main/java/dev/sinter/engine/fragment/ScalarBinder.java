package dev.sinter.engine.fragment;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.INVALID_LAMBDA_FUNCTION_CALL;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Argument;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.math.DecimalSteps;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.nested.GetFieldOfEach;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the expressions of one operator into terms, with the same functions that SQL text is bound by. */
record ScalarBinder(Binder binder, Parameters parameters, List<Column> columns, List<Term> variables) {
    List<Term> bind(List<Scalar> scalars) {
        return scalars.stream().map(this::bind).toList();
    }

    Term bind(Scalar scalar) {
        if (scalar instanceof Scalar.Column column) {
            return columns.get(column.index());
        } else if (scalar instanceof Scalar.Constant constant) {
            return literal(constant.type(), constant.value());
        } else if (scalar instanceof Scalar.Call call) {
            return as(call.type(), call(call), call.function());
        } else if (scalar instanceof Scalar.Variable variable) {
            return variables.get(variable.index());
        } else if (scalar instanceof Scalar.Field field) {
            Term value = bind(field.value());
            return value.type() instanceof ArrayType
                    ? GetFieldOfEach.of(value, field.index())
                    : GetField.of(value, field.index());
        } else if (scalar instanceof Scalar.Cast cast) {
            return binder.cast(
                    bind(cast.value()),
                    cast.type(),
                    CastMode.valueOf(cast.mode().name()),
                    Call.NOWHERE);
        } else if (scalar instanceof Scalar.Parameter parameter) {
            return parameters.term(null, parameter.index());
        } else if (scalar instanceof Scalar.DecimalStep step) {
            return as(step.type(), step(step), step.kind().name());
        }
        throw new SinterException(INVALID_LAMBDA_FUNCTION_CALL, "A lambda stands alone. Pass it to a function.");
    }

    /** Returns a call as its function binds it, which for an aggregate or a generator is no ordinary term. */
    Term call(Scalar.Call call) {
        Binder inMode = call.ansi() == binder.ansi()
                ? binder
                : binder.under(binder.settings().with(Setting.ANSI.key(), String.valueOf(call.ansi())));
        ScalarBinder inner = new ScalarBinder(inMode, parameters, columns, variables);
        List<Argument> arguments =
                call.arguments().stream().map(inner::argument).toList();
        return inMode.bind(inMode.builtIn(call.function()), call.function(), arguments, Call.NOWHERE);
    }

    private Argument argument(Scalar argument) {
        return argument instanceof Scalar.Lambda lambda
                ? new Argument.Untyped(
                        lambda.parameters(),
                        own -> new ScalarBinder(
                                        binder, parameters, columns, Lists.concat(variables, List.<Term>copyOf(own)))
                                .bind(lambda.body()))
                : new Argument.Typed(bind(argument), null);
    }

    private Term step(Scalar.DecimalStep step) {
        List<Term> operands = bind(step.operands());
        Term first = operands.get(0);
        return switch (step.kind()) {
            case UNSCALED -> DecimalSteps.unscaled(first);
            case SCALED -> DecimalSteps.scaled(first, step.type(), step.ansi());
            case CHECKED_SUM -> DecimalSteps.checkedSum(first, step.ansi());
            case MEAN -> DecimalSteps.mean(binder, first, operands.get(1), step.type(), step.ansi());
        };
    }

    private static Literal literal(DataType type, @Nullable Object value) {
        if (value instanceof BigInteger unscaled) {
            return new Literal(
                    type, RowLayout.isWideDecimal(type) ? Int128.of(unscaled) : (Object) unscaled.longValueExact());
        }
        return new Literal(type, value instanceof byte[] bytes ? Slice.copyOf(Slice.of(bytes)) : value);
    }

    /** Returns a term with the field names of the type that is expected of it, and refuses any other difference. */
    static Term as(DataType expected, Term term, String what) {
        require(expected, term.type(), what);
        return term.type().equals(expected) ? term : Retype.of(term, expected);
    }

    static void require(DataType expected, DataType actual, String what) {
        if (!Coercion.sameShape(expected, actual)) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "Sinter gives " + actual + " for " + what + ", where " + expected
                            + " is expected. Run it elsewhere.");
        }
    }
}
