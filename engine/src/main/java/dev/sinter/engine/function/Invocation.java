package dev.sinter.engine.function;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.INVALID_LAMBDA_FUNCTION_CALL;
import static dev.sinter.ErrorCondition.WRONG_NUM_ARGS;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.emit.Methods;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One call as its binder sees it: the arguments, ways to check and coerce them, and ways to build the term. */
public final class Invocation {
    /** The greatest count of a function that takes any number of arguments. */
    public static final int ANY = Integer.MAX_VALUE;

    private final Binder binder;
    private final String name;
    private final List<Argument> arguments;
    private final int position;

    Invocation(Binder binder, String name, List<Argument> arguments, int position) {
        this.binder = binder;
        this.name = name;
        this.arguments = arguments;
        this.position = position;
    }

    public Binder binder() {
        return binder;
    }

    /** Returns the name by which the function was called. */
    public String name() {
        return name;
    }

    public int position() {
        return position;
    }

    public boolean ansi() {
        return binder.ansi();
    }

    public int count() {
        return arguments.size();
    }

    public Invocation arity(int exactly) {
        return arity(exactly, exactly);
    }

    public Invocation arity(int fewest, int most) {
        if (count() < fewest || count() > most) {
            throw wrongCount(fewest, most);
        }
        return this;
    }

    /** Returns an argument. A {@code CHAR} comes as a plain string. */
    public Term argument(int index) {
        return Retype.withoutChar(compared(index));
    }

    /** Returns an argument that is to be compared, for which a {@code CHAR} keeps its type. */
    public Term compared(int index) {
        if (arguments.get(index) instanceof Argument.Typed typed) {
            return typed.term();
        }
        throw new SinterException(
                INVALID_LAMBDA_FUNCTION_CALL, name + " takes no lambda as argument " + (index + 1) + ". Pass a value.");
    }

    /** Returns whether an argument is a value, and not a lambda. */
    public boolean isValue(int index) {
        return arguments.get(index) instanceof Argument.Typed;
    }

    /** Returns this call with each value replaced, by its index. Lambdas and the names of arguments stay. */
    public Invocation withValues(IntFunction<Term> values) {
        List<Argument> replaced = IntStream.range(0, count())
                .mapToObj(i -> isValue(i) ? new Argument.Typed(values.apply(i), argumentName(i)) : arguments.get(i))
                .toList();
        return new Invocation(binder, name, replaced, position);
    }

    /** Returns an argument, implicitly cast to a type. */
    public Term argument(int index, DataType type) {
        Term term = argument(index);
        if (!Coercion.canCastImplicitly(term.type(), type, ansi())) {
            throw mismatch(index, type.toString());
        }
        return cast(term, type);
    }

    /** Returns an argument, implicitly cast to the type of its default, or the default if it is left out. */
    public Term argumentOr(int index, Literal byDefault) {
        return index < count() ? argument(index, byDefault.type()) : byDefault;
    }

    /** Returns an argument that is of a type without being cast. An untyped null counts as one. */
    public Term exactly(int index, DataType type) {
        return exactly(index, type, type.toString());
    }

    /** As {@link #exactly(int, DataType)}, with what the error says is {@linkplain #mismatch expected}. */
    public Term exactly(int index, DataType type, String expected) {
        Term term = argument(index);
        return term.type().equals(type) ? term : nullAs(index, type, expected);
    }

    /** Returns an argument that is an array. An untyped null counts as one. */
    public Term array(int index) {
        Term term = argument(index);
        return term.type() instanceof ArrayType ? term : nullAs(index, ArrayType.of(DataType.VOID), "an array");
    }

    /** Returns an argument that is a map. An untyped null counts as one. */
    public Term map(int index) {
        Term term = argument(index);
        return term.type() instanceof MapType ? term : nullAs(index, MapType.of(DataType.VOID, DataType.VOID), "a map");
    }

    /** Returns an argument that is a string without being cast. An untyped null counts as one. */
    public Term string(int index) {
        return exactly(index, DataType.STRING, "a string");
    }

    /** Returns an argument that is an int or a narrower integer, as an int. */
    public Term smallInteger(int index) {
        DataType type = argument(index).type();
        if (!Types.isIntegral(type) || type.equals(DataType.BIGINT)) {
            throw mismatch(index, "an int");
        }
        return argument(index, DataType.INT);
    }

    private Term nullAs(int index, DataType type, String expected) {
        if (!Types.isVoid(argument(index).type())) {
            throw mismatch(index, expected);
        }
        return cast(argument(index), type);
    }

    public List<Term> arguments() {
        return IntStream.range(0, count()).mapToObj(this::argument).toList();
    }

    /** Returns an argument's alias, or the column or field that it reads; null if it has no name of its own. */
    public @Nullable String argumentName(int index) {
        return arguments.get(index) instanceof Argument.Typed typed ? typed.name() : null;
    }

    /** Returns an argument that must be a constant, with the values of its parameters. */
    public Term known(int index) {
        return binder.known(argument(index));
    }

    /** Returns the value of an argument that must be a constant, implicitly cast to a type. */
    public Literal constant(int index, DataType type) {
        Term term = binder.known(argument(index, type));
        if (!term.isConstant()) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "Argument " + (index + 1) + " of " + name + " must be a constant, but is " + term + ".");
        }
        return binder.folder().fold(term);
    }

    /** As {@link #constant}, for an argument that may be left out, and that has the type of its default. */
    public Literal constantOr(int index, Literal byDefault) {
        return index < count() ? constant(index, byDefault.type()) : byDefault;
    }

    /** Returns how many parameters a lambda has, or 0 if the argument is none. */
    public int parameterCount(int index) {
        return arguments.get(index) instanceof Argument.Untyped lambda ? lambda.parameterCount() : 0;
    }

    /** Resolves a lambda whose parameters have these types. A plain value counts as one that ignores them. */
    public Lambda lambda(int index, DataType... types) {
        if (!(arguments.get(index) instanceof Argument.Untyped lambda)) {
            return binder.lambda(List.of(types), variables -> argument(index));
        }
        if (lambda.parameterCount() != types.length) {
            throw new SinterException(
                    INVALID_LAMBDA_FUNCTION_CALL,
                    "The lambda of " + name + " has " + lambda.parameterCount() + " parameters. Give it " + types.length
                            + ".");
        }
        return binder.lambda(List.of(types), lambda.body());
    }

    public Term cast(Term term, DataType type) {
        return binder.cast(term, type, position);
    }

    /** Converts terms to their common type, as the branches of a {@code CASE} are. */
    public List<Term> unify(List<? extends Term> terms) {
        return binder.unify(terms, name, position);
    }

    /** Calls another built-in function or operator, coercing as SQL would. */
    public Term function(String other, Term... terms) {
        return binder.call(other, position, terms);
    }

    /** Returns the operation that calls the only public static method of this name. */
    public MethodCall method(Class<?> owner, String method) {
        return MethodCall.of(Methods.only(owner, method), binder).named(name);
    }

    public Call apply(Operation operation, DataType type, Term... terms) {
        return apply(operation, type, List.of(terms));
    }

    public Call apply(Operation operation, DataType type, List<? extends Term> terms) {
        return new Call(operation, type, terms, position);
    }

    public void requireOrderable(DataType type) {
        if (!Types.isOrderable(type)) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    name + " cannot compare values of type " + type
                            + ", which have no order. Compare a map's sorted entries, or cast the values.");
        }
    }

    /** Returns the error for an argument that is not what the function needs, such as {@code "an array"}. */
    public SinterException mismatch(int index, String expected) {
        return new SinterException(
                DATATYPE_MISMATCH,
                "Argument " + (index + 1) + " of " + name + " must be " + expected + ", but " + argument(index) + " is "
                        + argument(index).type() + ". Cast it, or pass another value.");
    }

    public SinterException wrongCount(int fewest, int most) {
        String expected = fewest == most ? "" + fewest : most == ANY ? "at least " + fewest : fewest + " to " + most;
        return new SinterException(
                WRONG_NUM_ARGS,
                name + " takes " + expected + " arguments, and got " + count() + ". See DESCRIBE FUNCTION " + name
                        + ".");
    }
}
