package dev.sinter.engine.function.cast;

import static dev.sinter.ErrorCondition.CAST_OVERFLOW;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.emit.Methods;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.decimal.NumberParser;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.DataType.Kind;
import java.util.List;

/** The casts among booleans, integers, floats, strings and binaries. */
public final class PrimitiveCasts {
    private PrimitiveCasts() {}

    static Term cast(Binder binder, Term term, DataType to, CastMode mode, int position) {
        DataType from = term.type();
        Builder build = new Builder(binder, mode, position);
        if (Types.carrier(from) == Slice.class) {
            return switch (to.kind()) {
                case STRING, BINARY -> Retype.of(term, to);
                case BOOLEAN -> build.call(NumberParser.class, "toBoolean", to, term);
                case FLOAT -> build.call(NumberParser.class, "toFloat", to, term);
                case DOUBLE -> build.call(NumberParser.class, "toDouble", to, term);
                case TINYINT, SMALLINT, INT, BIGINT ->
                    build.convert(
                            build.call(
                                    NumberParser.class,
                                    "toInteger",
                                    DataType.BIGINT,
                                    term,
                                    to,
                                    largest(to),
                                    mode == CastMode.LEGACY),
                            to);
                default -> throw Types.unexpected(to);
            };
        }
        if (to.kind() == Kind.STRING) {
            return switch (from.kind()) {
                case BOOLEAN -> build.call(NumberPrinter.class, "ofBoolean", to, term);
                case FLOAT -> build.call(NumberPrinter.class, "ofFloat", to, term);
                case DOUBLE -> build.call(NumberPrinter.class, "ofDouble", to, term);
                case TINYINT, SMALLINT, INT, BIGINT ->
                    build.call(NumberPrinter.class, "ofInteger", to, build.convert(term, DataType.BIGINT));
                default -> throw Types.unexpected(from);
            };
        }
        if (to.kind() == Kind.BINARY) {
            return build.call(
                    PrimitiveCasts.class,
                    "toBinary",
                    to,
                    build.convert(term, DataType.BIGINT),
                    RowLayout.elementWidth(from));
        }
        if (to.kind() == Kind.DOUBLE
                && term instanceof Call inner
                && inner.operation() == PrimitiveConversion.INSTANCE
                && Types.isIntegral(inner.argument(0).type())
                && from.kind() == Kind.FLOAT
                && !term.isConstant()) {
            // Spark takes a float to hold every integer, and so skips it on the way to a double.
            return build.convert(inner.argument(0), to);
        }
        if (mode == CastMode.LEGACY || !Types.isIntegral(to) || to.kind().compareTo(from.kind()) > 0) {
            return build.convert(term, to);
        }
        Term checked = Types.isFloating(from)
                ? build.call(
                        PrimitiveCasts.class,
                        "truncate",
                        DataType.BIGINT,
                        build.convert(term, DataType.DOUBLE),
                        to,
                        largest(to))
                : build.call(
                        PrimitiveCasts.class,
                        "narrow",
                        DataType.BIGINT,
                        build.convert(term, DataType.BIGINT),
                        to,
                        largest(to));
        return build.convert(checked, to);
    }

    /** Returns the largest value of an integer type. Its complement is the smallest. */
    public static long largest(DataType integer) {
        return Long.MAX_VALUE >> (Long.SIZE - Byte.SIZE * RowLayout.elementWidth(integer));
    }

    public static long narrow(long value, DataType to, long largest, Outcome outcome) {
        return value >= ~largest && value <= largest ? value : outcome.fail(() -> overflow(value, to));
    }

    public static long truncate(double value, DataType to, long largest, Outcome outcome) {
        return Math.floor(value) <= (double) largest && Math.ceil(value) >= (double) ~largest
                ? (long) value
                : outcome.fail(() -> overflow(value, to));
    }

    /** Gives the bytes of an integer, the most significant first. */
    public static Slice toBinary(long value, int width, Slice result) {
        byte[] bytes = result.allocate(width);
        for (int i = 0; i < width; i++) {
            bytes[i] = (byte) (value >> (Byte.SIZE * (width - 1 - i)));
        }
        return result;
    }

    private static SinterException overflow(Number value, DataType to) {
        return new SinterException(
                CAST_OVERFLOW,
                "The value " + value + " does not fit in " + to
                        + ". Cast to a wider type, or use try_cast to get null.");
    }

    private record Builder(Binder binder, CastMode mode, int position) {
        Term convert(Term term, DataType to) {
            return term.type().equals(to) ? term : new Call(PrimitiveConversion.INSTANCE, to, List.of(term), position);
        }

        Term call(Class<?> owner, String method, DataType to, Term term, Object... constants) {
            MethodCall operation = MethodCall.of(Methods.only(owner, method), binder)
                    .named("cast")
                    .with(constants)
                    .failing(false)
                    .raising(mode == CastMode.ANSI);
            return new Call(owner == PrimitiveCasts.class ? operation.cheap() : operation, to, List.of(term), position);
        }
    }
}
