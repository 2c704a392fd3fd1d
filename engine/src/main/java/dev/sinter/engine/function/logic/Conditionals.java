package dev.sinter.engine.function.logic;

import static dev.sinter.ErrorCondition.USER_RAISED_EXCEPTION;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;

/** Functions that choose among their arguments, and evaluate only those that they need. */
public final class Conditionals {
    private static final Literal NULL = Literal.nullOf(DataType.VOID);

    private Conditionals() {}

    /** Binds {@code CASE}, whose arguments are pairs of a condition and a result, and perhaps a last result. */
    @SqlFunction(
            name = {"case", "when"},
            signature = "(boolean, T, ...[, otherwise T]) -> T",
            doc = "The result of the first condition that is true, or else the last argument or null.")
    static Term caseWhen(Invocation call) {
        int branches = call.arity(2, Invocation.ANY).count() / 2;
        List<Term> results = new ArrayList<>();
        for (int i = 0; i < branches; i++) {
            results.add(call.argument(2 * i + 1));
        }
        results.add(call.count() % 2 == 1 ? call.argument(call.count() - 1) : NULL);
        results = call.unify(results);
        List<Term> arguments = new ArrayList<>();
        for (int i = 0; i < branches; i++) {
            if (Types.isVoid(call.argument(2 * i).type()) && !call.name().equals("if")) {
                throw call.mismatch(2 * i, "boolean");
            }
            arguments.add(call.exactly(2 * i, DataType.BOOLEAN));
            arguments.add(results.get(i));
        }
        arguments.add(results.get(branches));
        return call.apply(Case.INSTANCE, results.get(0).type(), arguments);
    }

    @SqlFunction(
            name = "if",
            signature = "(boolean, T, otherwise T) -> T",
            doc = "The second argument if the condition is true, and the third if it is false or null.")
    static Term ifThenElse(Invocation call) {
        return caseWhen(call.arity(3));
    }

    @SqlFunction(name = "coalesce", signature = "(T...) -> T", doc = "The first argument that is not null.")
    static Term coalesce(Invocation call) {
        List<Term> arguments = call.unify(call.arity(1, Invocation.ANY).arguments());
        return call.apply(Coalesce.INSTANCE, arguments.get(0).type(), arguments);
    }

    @SqlFunction(
            name = {"nvl", "ifnull"},
            signature = "(T, T) -> T",
            doc = "The first argument, or the second if that is null.")
    static Term ifNull(Invocation call) {
        return coalesce(call.arity(2));
    }

    @SqlFunction(
            name = "nvl2",
            signature = "(any, T, T) -> T",
            doc = "The second argument if the first is not null, and else the third.")
    static Term nvl2(Invocation call) {
        List<Term> results = call.unify(call.arity(3).arguments().subList(1, 3));
        return call.function("if", Not.of(IsNull.of(call.argument(0))), results.get(0), results.get(1));
    }

    @SqlFunction(
            name = "nullif",
            signature = "(T, T) -> T",
            doc = "Null if the arguments are equal, and else the first.")
    static Term nullIf(Invocation call) {
        return nullIf(call.arity(2), call.argument(1));
    }

    @SqlFunction(name = "nullifzero", signature = "(T) -> T", doc = "Null for zero, and else the argument.")
    static Term nullIfZero(Invocation call) {
        return nullIf(call.arity(1), Literal.of(0));
    }

    private static Term nullIf(Invocation call, Term other) {
        return call.binder()
                .let(call.argument(0), value -> call.function("if", call.function("=", value, other), NULL, value));
    }

    @SqlFunction(name = "zeroifnull", signature = "(T) -> T", doc = "Zero for null, and else the argument.")
    static Term zeroIfNull(Invocation call) {
        return call.function("coalesce", call.arity(1).argument(0), Literal.of(0));
    }

    @SqlFunction(
            name = "isnan",
            signature = "(float or double) -> boolean",
            doc = "Whether a number is NaN. False for null.")
    static Term isNan(Invocation call) {
        Term number = floating(call.arity(1), 0);
        return call.function("<=>", number, call.cast(Literal.of(Double.NaN), number.type()));
    }

    @SqlFunction(
            name = "nanvl",
            signature = "(T, T) -> T, of float or double",
            doc = "The first number, or the second if that is NaN.")
    static Term nanvl(Invocation call) {
        Term other = Types.isVoid(call.arity(2).argument(1).type()) ? call.argument(1) : floating(call, 1);
        return call.binder()
                .let(floating(call, 0), value -> call.function("if", call.function("isnan", value), other, value));
    }

    private static Term floating(Invocation call, int index) {
        return Types.isFloating(call.argument(index).type())
                ? call.argument(index)
                : call.argument(index, DataType.DOUBLE);
    }

    @SqlFunction(
            name = {"greatest", "least"},
            signature = "(T, T...) -> T",
            doc = "The greatest, or the least, of the arguments that are not null.")
    static Term extreme(Invocation call) {
        List<Term> arguments = call.arity(2, Invocation.ANY).arguments();
        DataType type = Coercion.commonTypeOfLikeValues(Terms.types(arguments), call.ansi());
        if (type == null) {
            throw call.mismatch(0, "of one type with the others");
        }
        call.requireOrderable(type);
        return call.apply(
                call.name().equals("greatest") ? GreatestLeast.GREATEST : GreatestLeast.LEAST,
                type,
                arguments.stream().map(argument -> call.cast(argument, type)).toList());
    }

    /** Binds {@code decode} with three arguments or more, which shares its name with a function on text. */
    public static Term decode(Invocation call) {
        return call.binder().let(call.compared(0), subject -> {
            List<Term> branches = new ArrayList<>(call.arguments().subList(1, call.count()));
            for (int i = 0; i + 1 < branches.size(); i += 2) {
                // A long run of plain equalities with constants becomes one lookup.
                boolean plain = branches.get(i) instanceof Literal search && !search.isNull();
                branches.set(i, call.function(plain ? "=" : "<=>", subject, call.compared(i + 1)));
            }
            if (branches.size() % 2 == 0) {
                // Spark's default is a string, which the other results must then meet.
                branches.add(Literal.nullOf(DataType.STRING));
            }
            return call.binder().call("case", call.position(), branches);
        });
    }

    @SqlFunction(name = "raise_error", signature = "(message string) -> void", doc = "Fails with a message.")
    static Term raiseError(Invocation call) {
        Term message = call.function("coalesce", call.arity(1).argument(0, DataType.STRING), Literal.of("null"));
        return call.apply(call.method(Conditionals.class, "raise").raising(true), DataType.VOID, message);
    }

    public static boolean raise(Slice message, Outcome outcome) {
        return outcome.fail(false, () -> new SinterException(USER_RAISED_EXCEPTION, message.toString()));
    }

    @SqlFunction(
            name = "assert_true",
            signature = "(boolean[, message string]) -> void",
            doc = "Null if the condition is true. Fails if it is false or null.")
    static Term assertTrue(Invocation call) {
        Term condition = call.arity(1, 2).exactly(0, DataType.BOOLEAN);
        Term message =
                call.count() == 2 ? call.argument(1, DataType.STRING) : Literal.of("'" + condition + "' is not true!");
        return call.function("if", condition, NULL, call.function("raise_error", message));
    }
}
