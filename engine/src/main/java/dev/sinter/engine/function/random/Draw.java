package dev.sinter.engine.function.random;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.OptionalLong;

/**
 * Takes the next value of a {@link RandomStream}, of which each call has one for each thread.
 *
 * @param label the function, and the stream's method
 * @param site what tells calls without a seed apart
 */
public record Draw(String label, OptionalLong seed, int site) implements Lowering {
    private static final String DOUBLE = "([seed bigint]) -> double";

    private Draw(String label, OptionalLong seed) {
        this(label, seed, 0);
    }

    @SqlFunction(
            name = {"rand", "random"},
            signature = DOUBLE,
            doc = "A random number, evenly spread from 0 up to 1.")
    static Term uniform(Invocation call) {
        return call.apply(new Draw("rand", seedOfNumbers(call)), DataType.DOUBLE);
    }

    @SqlFunction(name = "randn", signature = DOUBLE, doc = "A random number from the standard normal distribution.")
    static Term normal(Invocation call) {
        return call.apply(new Draw("randn", seedOfNumbers(call)), DataType.DOUBLE);
    }

    @SqlFunction(name = "uuid", signature = "([seed bigint]) -> string", doc = "A random UUID, of version 4.")
    static Term uuid(Invocation call) {
        OptionalLong seed = OptionalLong.empty();
        if (call.arity(0, 1).count() == 1) {
            if (!call.known(0).isConstant() || !isSeed(call.argument(0).type())) {
                throw new SinterException(
                        "INVALID_PARAMETER_VALUE",
                        "The seed of uuid is " + call.argument(0) + ". Give a constant integer.");
            }
            Literal given = call.constant(0, DataType.BIGINT);
            seed = given.isNull() ? seed : OptionalLong.of(given.longValue());
        }
        return call.apply(new Draw("uuid", seed), DataType.STRING);
    }

    private static OptionalLong seedOfNumbers(Invocation call) {
        if (call.arity(0, 1).count() == 0) {
            return OptionalLong.empty();
        }
        if (!isSeed(call.argument(0).type())) {
            throw call.mismatch(0, "an int or a bigint");
        }
        if (!call.known(0).isConstant()) {
            throw new SinterException(
                    "SEED_EXPRESSION_IS_UNFOLDABLE",
                    "The seed of " + call.name() + " is " + call.argument(0) + ". Give a constant.");
        }
        Literal given = call.constant(0, DataType.BIGINT);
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
        return seed.isPresent() ? this : new Draw(label, seed, place);
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Expr stream = code.state().object(RandomStream.class, "random", this::newStream);
        return Value.of(code, call.type(), Exprs.invoke(stream, label));
    }

    private RandomStream newStream(Environment environment) {
        return seed.isPresent()
                ? new RandomStream(seed.getAsLong(), environment.get(RunKeys.PARTITION))
                : new RandomStream(environment.get(RunKeys.SEEDS).getAsLong(), () -> 0);
    }
}
