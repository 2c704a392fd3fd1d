package dev.sinter.format.parquet;

import dev.sinter.files.format.FileOptions;
import dev.sinter.files.schema.ConstantVector;
import dev.sinter.files.schema.NestedTypes;
import dev.sinter.format.parquet.write.ParquetWriter;
import dev.sinter.format.parquet.write.WriteOptions;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Writes rows, in the form that {@link RandomColumn} describes, with Sinter's own writer. */
final class Written {
    private static final int BATCH_ROWS = 700;

    private Written() {}

    /** Writes a row for each number below {@code count}. Options are keys and values in turn. */
    static byte[] file(String schema, int count, IntFunction<List<Object>> row, String... options) {
        return file(StructType.parse(schema), count, row::apply, options);
    }

    static byte[] file(StructType schema, int count, IntFunction<Object> row, String... options) {
        Map<String, String> given = new HashMap<>();
        for (int i = 0; i < options.length; i += 2) {
            given.put(options[i], options[i + 1]);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (BatchWriter writer =
                new ParquetWriter(schema, WriteOptions.of(new FileOptions(given), "snappy")).open(out, 32 << 20)) {
            for (int from = 0; from < count; from += BATCH_ROWS) {
                List<Object> batch = IntStream.range(from, Math.min(count, from + BATCH_ROWS))
                        .mapToObj(row)
                        .toList();
                writer.write((StructVector) vector(schema, batch), batch.size());
            }
            writer.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static String text(String value) {
        return HexFormat.of().formatHex(value.getBytes(StandardCharsets.UTF_8));
    }

    private static Vector vector(DataType type, List<?> values) {
        Vector vector =
                NestedTypes.isNested(type) ? nested(type, values) : new ConstantVector(type, Need.ALL, null).vector();
        if (vector instanceof LongVector longs) {
            longs.setValues(longs(values, value -> (Long) value));
        } else if (vector instanceof DoubleVector doubles) {
            doubles.setValues(values.stream()
                    .mapToDouble(value -> value == null ? 0 : (Double) value)
                    .toArray());
        } else if (vector instanceof WideDecimalVector decimals) {
            decimals.setValues(
                    longs(
                            values,
                            value -> ((BigInteger) value).shiftRight(Long.SIZE).longValue()),
                    longs(values, value -> ((BigInteger) value).longValue()));
        } else if (vector instanceof BytesVector strings) {
            byte[][] arrays = values.stream()
                    .map(value -> value instanceof String hex ? HexFormat.of().parseHex(hex) : (byte[]) value)
                    .toArray(byte[][]::new);
            strings.setValues(
                    arrays,
                    new int[arrays.length],
                    Arrays.stream(arrays)
                            .mapToInt(bytes -> bytes == null ? 0 : bytes.length)
                            .toArray());
        }
        boolean[] nulls = new boolean[values.size()];
        for (int i = 0; i < nulls.length; i++) {
            nulls[i] = values.get(i) == null;
        }
        vector.setNulls(values.stream().anyMatch(Objects::isNull), nulls);
        return vector;
    }

    private static Vector nested(DataType type, List<?> values) {
        List<DataType> types = NestedTypes.partTypes(type);
        List<?> slots = type instanceof StructType
                ? values
                : values.stream()
                        .filter(Objects::nonNull)
                        .flatMap(list -> ((List<?>) list).stream())
                        .toList();
        Vector[] parts = new Vector[types.size()];
        Arrays.setAll(
                parts,
                part -> vector(
                        types.get(part),
                        type instanceof ArrayType
                                ? slots
                                : slots.stream()
                                        .map(slot -> slot == null ? null : ((List<?>) slot).get(part))
                                        .toList()));
        if (type instanceof StructType) {
            return new StructVector(parts);
        }
        long[] lengths = longs(values, value -> ((List<?>) value).size());
        long[] offsets = new long[lengths.length];
        Arrays.setAll(offsets, i -> i == 0 ? 0 : offsets[i - 1] + lengths[i - 1]);
        CollectionVector vector = new CollectionVector(parts);
        vector.setRuns(offsets, lengths);
        return vector;
    }

    private static long[] longs(List<?> values, ToLongFunction<Object> conversion) {
        return values.stream()
                .mapToLong(value -> value == null ? 0 : conversion.applyAsLong(value))
                .toArray();
    }
}
