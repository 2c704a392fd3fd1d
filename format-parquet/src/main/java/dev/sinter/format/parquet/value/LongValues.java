package dev.sinter.format.parquet.value;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.decode.ByteInput;
import dev.sinter.format.parquet.decode.LongDecoder;
import dev.sinter.format.parquet.decode.Slices;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.spi.vector.LongVector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Booleans, integers, decimals of up to 18 digits, dates, timestamps and intervals. */
final class LongValues extends Values {
    private final LongVector vector = new LongVector();
    private final LongConversion conversion;
    private final Slices slices = new Slices();
    private @Nullable LongDecoder decoder;

    LongValues(FileColumn.Leaf leaf) {
        super(leaf);
        this.conversion = new LongConversion(leaf);
    }

    @Override
    public LongVector vector() {
        return vector;
    }

    @Override
    public void allocate(int capacity) {
        vector.setValues(new long[capacity]);
    }

    @Override
    public void start(Encoding encoding, ByteInput input) throws DamageException {
        decoder = switch (leaf.physicalType()) {
            case INT32, INT64 -> integerDecoder(encoding, input);
            case BOOLEAN ->
                switch (encoding) {
                    case PLAIN -> LongDecoder.plainBooleans(input);
                    case RLE -> LongDecoder.runLengthBooleans(input);
                    default -> throw unfit(encoding);
                };
            case INT96 -> {
                if (encoding != Encoding.PLAIN) {
                    throw unfit(encoding);
                }
                yield new Int96Decoder(input);
            }
            default -> new DecimalDecoder(leaf, bytesDecoder(encoding, input), slices);
        };
    }

    @Override
    public void decode(int offset, int count) throws DamageException {
        Objects.requireNonNull(decoder).read(vector.values(), offset, count);
        conversion.apply(vector.values(), offset, offset + count);
    }

    @Override
    public void skip(int count) throws DamageException {
        Objects.requireNonNull(decoder).skip(count);
    }

    @Override
    public void expand(Values dictionary, int[] ids, int offset, int count) {
        gather(((LongValues) dictionary).vector.values(), ids, vector.values(), offset, count);
    }

    @Override
    public void spread(int[] sources, int slots, int values) {
        spread(vector.values(), sources, slots);
    }

    @Override
    public Object get(int position) {
        return vector.values()[position];
    }
}
