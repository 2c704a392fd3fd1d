package dev.sinter.engine.function.cast;

import dev.sinter.engine.function.decimal.DecimalText;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.function.decimal.Int256;
import dev.sinter.engine.function.decimal.NumberParser;
import dev.sinter.engine.function.decimal.PlainNumber;
import dev.sinter.engine.function.time.TimeReaders;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.format.TextParser;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.time.ZoneId;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The casts from strings, for formats that hold their values as text. */
public final class CastParser implements TextParser {
    private interface Store {
        void store(Vector target, int position);
    }

    private final Outcome outcome = new Outcome(false);
    private final Slice text = new Slice();
    private final PlainNumber plain = new PlainNumber();
    private final Store store;

    public CastParser(DataType type, @Nullable String pattern, ZoneId zone) {
        this.store = switch (type.kind()) {
            case VOID -> (target, position) -> outcome.none();
            case BOOLEAN ->
                (target, position) -> longs(target)[position] = NumberParser.toBoolean(text, outcome) ? 1 : 0;
            case TINYINT, SMALLINT, INT, BIGINT -> integer(type, PrimitiveCasts.largest(type));
            case FLOAT -> (target, position) -> doubles(target)[position] = NumberParser.toFloat(text, plain, outcome);
            case DOUBLE ->
                (target, position) -> doubles(target)[position] = NumberParser.toDouble(text, plain, outcome);
            case DECIMAL -> decimal((DecimalType) type);
            case DATE, TIMESTAMP, TIMESTAMP_NTZ, YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL ->
                time(TimeReaders.of(type, pattern, zone, outcome));
            case STRING, BINARY, ARRAY, MAP, STRUCT, COLLATED_STRING, CALENDAR_INTERVAL, VARIANT ->
                throw new IllegalArgumentException("No parser reads " + type);
        };
    }

    @Override
    public boolean parse(byte[] bytes, int start, int length, Vector target, int position) {
        text.set(bytes, start, length);
        store.store(target, position);
        return !outcome.takeNull();
    }

    private Store integer(DataType type, long largest) {
        return (target, position) ->
                longs(target)[position] = NumberParser.toInteger(text, type, largest, false, outcome);
    }

    private Store time(ToLongFunction<Slice> reader) {
        return (target, position) -> longs(target)[position] = reader.applyAsLong(text);
    }

    private Store decimal(DecimalType type) {
        Int128 holder = new Int128();
        Int256 exact = new Int256();
        return (target, position) -> {
            Int128 value = DecimalText.parse(text, type, holder, exact, plain, outcome);
            if (Decimals.exceeds(value, type.precision())) {
                outcome.none();
            } else if (target instanceof WideDecimalVector wide) {
                wide.highs()[position] = value.high();
                wide.lows()[position] = value.low();
            } else {
                longs(target)[position] = value.low();
            }
        };
    }

    private static long[] longs(Vector vector) {
        return ((LongVector) vector).values();
    }

    private static double[] doubles(Vector vector) {
        return ((DoubleVector) vector).values();
    }
}
