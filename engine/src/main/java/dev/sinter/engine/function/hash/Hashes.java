package dev.sinter.engine.function.hash;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Floats;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;

/** Hashes any values: each atomic value that is not null, in order, with the hash so far as its seed. */
public enum Hashes implements Lowering {
    MURMUR3("hash", Murmur3.class),
    XXHASH64("xxhash64", XxHash64.class);

    private static final int SEED = 42;

    private final String label;
    private final Class<?> algorithm;

    Hashes(String label, Class<?> algorithm) {
        this.label = label;
        this.algorithm = algorithm;
    }

    @SqlFunction(name = "hash", signature = "(any...) -> int", doc = "Spark's Murmur3 hash of values that hold no map.")
    static Term hash(Invocation call) {
        return MURMUR3.bind(call, DataType.INT);
    }

    @SqlFunction(
            name = "xxhash64",
            signature = "(any...) -> bigint",
            doc = "Spark's 64-bit xxHash of values that hold no map.")
    static Term xxhash64(Invocation call) {
        return XXHASH64.bind(call, DataType.BIGINT);
    }

    private Term bind(Invocation call, DataType type) {
        call.arity(1, Invocation.ANY);
        for (int i = 0; i < call.count(); i++) {
            if (!Types.isOrderable(call.argument(i).type())) {
                throw call.mismatch(i, "free of maps, variants and calendar intervals");
            }
        }
        return call.apply(this, type, call.arguments());
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public boolean canFail() {
        return false;
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Local hash = code.variable("hash", Exprs.convert(Exprs.constant(SEED), Types.carrier(call.type())));
        call.arguments().forEach(argument -> mix(code, hash, scope.stream(argument)));
        return Value.of(code, call.type(), hash);
    }

    private void mix(Code code, Local hash, Value value) {
        code.when(Exprs.not(value.isNull()), () -> {
            if (value.type() instanceof StructType struct) {
                for (int i = 0; i < struct.size(); i++) {
                    mix(code, hash, value.field(i));
                }
            } else if (value.type() instanceof ArrayType) {
                value.elements().unroll(code, (element, index) -> mix(code, hash, element));
            } else {
                code.assign(hash, Exprs.call(algorithm, "of", bits(code, value.code()), hash));
            }
        });
    }

    /** Returns the int, the long or the bytes that stand for an atomic value. */
    private static Expr bits(Code code, Expr value) {
        Class<?> carrier = value.type();
        if (carrier == boolean.class) {
            return Exprs.choose(value, Exprs.constant(1), Exprs.constant(0));
        }
        if (carrier == float.class) {
            return Exprs.call(Float.class, "floatToRawIntBits", Exprs.call(Floats.class, "normalize", value));
        }
        if (carrier == double.class) {
            return Exprs.call(Double.class, "doubleToRawLongBits", Exprs.call(Floats.class, "normalize", value));
        }
        return carrier == Int128.class
                ? Exprs.call(Hashes.class, "shortestBytes", value, code.state().slice())
                : value;
    }

    /** Returns what {@code BigInteger.toByteArray} would. */
    public static Slice shortestBytes(Int128 value, Slice result) {
        long sign = value.high() >> 63;
        int signBits = value.high() == sign
                ? Long.SIZE + Long.numberOfLeadingZeros(value.low() ^ sign)
                : Long.numberOfLeadingZeros(value.high() ^ sign);
        int skipped = (signBits - 1) / Byte.SIZE;
        result.clear().appendLong(Long.reverseBytes(value.high())).appendLong(Long.reverseBytes(value.low()));
        return result.set(result, skipped, result.length() - skipped);
    }
}
