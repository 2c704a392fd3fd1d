package dev.sinter.format.parquet.value;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.decode.ByteInput;
import dev.sinter.format.parquet.decode.LongDecoder;
import dev.sinter.format.parquet.decode.Slices;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DecimalType;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decimals of more than 18 digits, and unsigned 64-bit integers. */
final class WideDecimalValues extends Values {
    private final WideDecimalVector vector = new WideDecimalVector();
    private final Slices slices = new Slices();

    /** The least magnitude that has too many digits. */
    private final long limitHigh;

    private final long limitLow;
    private @Nullable LongDecoder decoder;

    WideDecimalValues(FileColumn.Leaf leaf) {
        super(leaf);
        BigInteger limit = BigInteger.TEN.pow(((DecimalType) leaf.type()).precision());
        this.limitHigh = limit.shiftRight(Long.SIZE).longValue();
        this.limitLow = limit.longValue();
    }

    @Override
    public WideDecimalVector vector() {
        return vector;
    }

    @Override
    public void allocate(int capacity) {
        vector.setValues(new long[capacity], new long[capacity]);
    }

    @Override
    public void start(Encoding encoding, ByteInput input) throws DamageException {
        decoder = leaf.physicalType() == Type.INT64
                ? integerDecoder(encoding, input)
                : new DecimalDecoder(leaf, bytesDecoder(encoding, input), slices);
    }

    @Override
    public void decode(int offset, int count) throws DamageException {
        long[] highs = vector.highs();
        long[] lows = vector.lows();
        if (decoder instanceof DecimalDecoder decimals) {
            decimals.read(highs, lows, offset, count);
            for (int i = offset; i < offset + count; i++) {
                check(highs[i], lows[i]);
            }
        } else {
            Objects.requireNonNull(decoder).read(lows, offset, count);
            Arrays.fill(highs, offset, offset + count, 0);
        }
    }

    private void check(long high, long low) throws DamageException {
        long sign = high >> 63;
        long magnitudeLow = (low ^ sign) - sign;
        long magnitudeHigh = (high ^ sign) + (low == 0 ? -sign : 0);
        if (magnitudeHigh < 0
                || magnitudeHigh > limitHigh
                || (magnitudeHigh == limitHigh && Long.compareUnsigned(magnitudeLow, limitLow) >= 0)) {
            throw LongConversion.outOfRange(leaf);
        }
    }

    @Override
    public void skip(int count) throws DamageException {
        Objects.requireNonNull(decoder).skip(count);
    }

    @Override
    public void expand(Values dictionary, int[] ids, int offset, int count) {
        WideDecimalVector entries = ((WideDecimalValues) dictionary).vector;
        gather(entries.highs(), ids, vector.highs(), offset, count);
        gather(entries.lows(), ids, vector.lows(), offset, count);
    }

    @Override
    public void spread(int[] sources, int slots, int values) {
        spread(vector.highs(), sources, slots);
        spread(vector.lows(), sources, slots);
    }

    @Override
    public Object get(int position) {
        return new BigInteger(ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(vector.highs()[position])
                .putLong(vector.lows()[position])
                .array());
    }
}
