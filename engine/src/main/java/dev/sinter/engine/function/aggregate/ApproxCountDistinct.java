package dev.sinter.engine.function.aggregate;

import static dev.sinter.ErrorCondition.FAILED_FUNCTION_CALL;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.aggregate.state.HyperLogLog;
import dev.sinter.engine.function.aggregate.state.HyperLogLogBias;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The estimate that HyperLogLog++ gives of the number of distinct values. The argument is a value's hash. */
public record ApproxCountDistinct(int precision) implements ObjectAggregate {
    private static final int MIN_PRECISION = 4;
    private static final int MAX_PRECISION = 28;

    @SqlFunction(
            name = "approx_count_distinct",
            signature = "(any, relativeDeviation double = 0.05) -> bigint",
            doc = "An estimate of the number of distinct values, by HyperLogLog++.",
            aggregate = true)
    static Term bind(Invocation call) {
        int precision = precision(call.arity(1, 2).count() == 2 ? deviation(call) : 0.05);
        Term hash = unlessNull(call, call.argument(0), value -> call.function("xxhash64", withoutMaps(call, value)));
        return AggregateCall.of(call, new ApproxCountDistinct(precision), DataType.BIGINT, hash);
    }

    private static double deviation(Invocation call) {
        DataType type = call.argument(1).type();
        if (!(call.known(1) instanceof Literal literal)
                || literal.isNull()
                || !(type.equals(DataType.DOUBLE) || type instanceof DecimalType)) {
            throw call.mismatch(1, "a literal such as 0.01");
        }
        return (double) call.constant(1, DataType.DOUBLE).value();
    }

    private static int precision(double deviation) {
        double precision = Math.ceil(2 * Math.log(1.106 / deviation) / Math.log(2));
        if (!(precision >= MIN_PRECISION && precision <= MAX_PRECISION)) {
            throw new SinterException(
                    FAILED_FUNCTION_CALL,
                    "approx_count_distinct got the deviation " + deviation + ". Give one from 0.0001 to 0.39.");
        }
        return (int) precision;
    }

    private static Term unlessNull(Invocation call, Term term, UnaryOperator<Term> body) {
        return call.binder().let(term, value -> {
            Term result = body.apply(value);
            return call.function("if", call.function("isnull", value), Literal.nullOf(result.type()), result);
        });
    }

    /** xxhash64 refuses maps. Here one is hashed as its entries are, in the order that it has them. */
    private static Term withoutMaps(Invocation call, Term term) {
        if (!Types.contains(term.type(), MapType.class::isInstance)) {
            return term;
        }
        if (term.type() instanceof StructType struct) {
            return call.function(
                    "struct",
                    IntStream.range(0, struct.size())
                            .mapToObj(i -> withoutMaps(call, GetField.of(term, i)))
                            .toArray(Term[]::new));
        }
        Term array = term.type() instanceof MapType ? call.function("map_entries", term) : term;
        return call.binder()
                .callWithLambda("transform", call.position(), array, 1, element -> withoutMaps(call, element.get(0)));
    }

    @Override
    public String label() {
        return "approx_count_distinct";
    }

    @Override
    public Class<HyperLogLog> stateClass() {
        return HyperLogLog.class;
    }

    @Override
    public GrowingState newState(LongConsumer reserve) {
        return new HyperLogLog(precision, reserve);
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        Expr bias = code.state().constant(HyperLogLogBias.class, new HyperLogLogBias(precision));
        return Value.of(code, DataType.BIGINT, Exprs.invoke(objectOf(state), "estimate", bias));
    }
}
