package dev.sinter.engine.function.random;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;
import static dev.sinter.ErrorCondition.SEED_EXPRESSION_IS_UNFOLDABLE;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.util.List;
import java.util.OptionalLong;

/**
 * Takes the next value of a {@link RandomStream}, of which each call has one for each thread.
 *
 * @param label the function, and the stream's method
 * @param site what tells calls without a seed apart
 */
public record RandomCall(String label, OptionalLong seed, int site) implements Lowering.Strict {
    private static final String DOUBLE = "([seed bigint]) -> double";

    private static final List<DataType.Kind> WIDER_LAST = List.of(
            DataType.Kind.TINYINT,
            DataType.Kind.SMALLINT,
            DataType.Kind.INT,
            DataType.Kind.BIGINT,
            DataType.Kind.DECIMAL,
            DataType.Kind.FLOAT,
            DataType.Kind.DOUBLE);

    private RandomCall(String label, OptionalLong seed) {
        this(label, seed, 0);
    }

    @SqlFunction(
            name = {"rand", "random"},
            signature = DOUBLE,
            doc = "A random number, evenly spread from 0 up to 1.")
    static Term rand(Invocation call) {
        return call.apply(new RandomCall("rand", seedOfNumbers(call)), DataType.DOUBLE);
    }

    @SqlFunction(name = "randn", signature = DOUBLE, doc = "A random number from the standard normal distribution.")
    static Term normal(Invocation call) {
        return call.apply(new RandomCall("randn", seedOfNumbers(call)), DataType.DOUBLE);
    }

    @SqlFunction(name = "uuid", signature = "([seed bigint]) -> string", doc = "A random UUID, of version 4.")
    static Term uuid(Invocation call) {
        return call.apply(new RandomCall("uuid", seedOfBits(call.arity(0, 1), 0)), DataType.STRING);
    }

    @SqlFunction(
            name = "shuffle",
            signature = "(array<T>[, seed bigint]) -> array<T>",
            doc = "The elements of an array in a random order.")
    static Term shuffle(Invocation call) {
        OptionalLong seed = seedOfBits(call.arity(1, 2), 1);
        Term array = call.array(0);
        return call.apply(new RandomCall("shuffle", seed), array.type(), array);
    }

    @SqlFunction(
            name = "randstr",
            signature = "(length int[, seed bigint]) -> string",
            doc = "A string of a constant number of random letters and digits.")
    static Term randomString(Invocation call) {
        Literal given = call.arity(1, 2).constant(0, DataType.INT);
        int length = given.isNull() ? 0 : given.intValue();
        if (length < 0) {
            throw call.mismatch(0, "0 or more");
        }
        return call.apply(
                new RandomCall("randstr", constantSeed(call, 1)),
                DataType.STRING,
                Literal.of(Limits.checkBytes(length)));
    }

    @SqlFunction(
            name = "uniform",
            signature = "(min number, max number[, seed bigint]) -> number",
            doc = "A random number, evenly spread between two constants, and of their type.")
    static Term uniform(Invocation call) {
        DataType type = typeBetween(bound(call.arity(2, 3), 0), bound(call, 1));
        Term least = call.cast(call.known(0), DataType.DOUBLE);
        Term width = call.function("-", call.cast(call.known(1), DataType.DOUBLE), least);
        Term share = call.apply(new RandomCall("rand", constantSeed(call, 2)), DataType.DOUBLE);
        return call.cast(call.function("+", least, call.function("*", width, share)), type);
    }

    private static DataType bound(Invocation call, int index) {
        DataType type = call.argument(index).type();
        if (!call.known(index).isConstant() || !(Types.isNumeric(type) || Types.isVoid(type))) {
            throw call.mismatch(index, "a constant number");
        }
        return type;
    }

    /** Spark picks the type of one bound, even where it cannot hold the other. */
    private static DataType typeBetween(DataType min, DataType max) {
        if (Types.isVoid(min) || Types.isVoid(max)) {
            return DataType.DOUBLE;
        }
        if (min instanceof DecimalType first && max instanceof DecimalType second) {
            boolean holdsSecond = first.scale() >= second.scale()
                    && first.precision() - first.scale() >= second.precision() - second.scale();
            return holdsSecond ? min : max;
        }
        return WIDER_LAST.indexOf(min.kind()) > WIDER_LAST.indexOf(max.kind()) ? min : max;
    }

    /** A null counts as no seed. */
    private static OptionalLong seedOfBits(Invocation call, int index) {
        if (index == call.count()) {
            return OptionalLong.empty();
        }
        if (!call.known(index).isConstant() || !isSeed(call.argument(index).type())) {
            throw new SinterException(
                    INVALID_PARAMETER_VALUE,
                    "The seed of " + call.name() + " is " + call.argument(index) + ". Give a constant integer.");
        }
        Literal given = call.constant(index, DataType.BIGINT);
        return given.isNull() ? OptionalLong.empty() : OptionalLong.of(given.longValue());
    }

    private static OptionalLong seedOfNumbers(Invocation call) {
        if (call.arity(0, 1).count() == 1
                && isSeed(call.argument(0).type())
                && !call.known(0).isConstant()) {
            throw new SinterException(
                    SEED_EXPRESSION_IS_UNFOLDABLE,
                    "The seed of " + call.name() + " is " + call.argument(0) + ". Give a constant.");
        }
        return constantSeed(call, 0);
    }

    /** A null counts as 0. */
    private static OptionalLong constantSeed(Invocation call, int index) {
        if (index == call.count()) {
            return OptionalLong.empty();
        }
        if (!isSeed(call.argument(index).type())) {
            throw call.mismatch(index, "an int or a bigint");
        }
        Literal given = call.constant(index, DataType.BIGINT);
        return OptionalLong.of(given.isNull() ? 0 : given.longValue());
    }

    private static boolean isSeed(DataType type) {
        return type.equals(DataType.INT) || type.equals(DataType.BIGINT) || Types.isVoid(type);
    }

    @Override
    public boolean canFail() {
        return false;
    }

    @Override
    public boolean isDeterministic() {
        return false;
    }

    @Override
    public Operation writtenAt(int place) {
        return seed.isPresent() ? this : new RandomCall(label, seed, place);
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Expr stream = code.state().object(RandomStream.class, "random", this::newStream);
        if (call.type() instanceof ArrayType) {
            Elements elements = arguments.get(0).elements();
            Expr positions = code.state().positions();
            code.run(stream, label, elements.length(), positions);
            return Value.array(elements.select(code, positions));
        }
        return Value.of(
                code,
                call.type(),
                Exprs.invoke(stream, label, arguments.stream().map(Value::code).toArray(Expr[]::new)));
    }

    private RandomStream newStream(Environment environment) {
        return seed.isPresent()
                ? new RandomStream(seed.getAsLong(), environment.get(RunKeys.PARTITION))
                : new RandomStream(environment.get(RunKeys.SEEDS).getAsLong(), () -> 0);
    }
}
