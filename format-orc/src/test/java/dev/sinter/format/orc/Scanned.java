package dev.sinter.format.orc;

import dev.sinter.files.schema.NestedTypes;
import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.RowFilter;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableSource;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.NestedVector;
import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a scan delivered, as the plain values of {@link OrcFiles}. A part that was not needed is null. */
final class Scanned {
    static final ScanFilter NO_FILTER = new ScanFilter.And(List.of());

    final List<List<Object>> rows = new ArrayList<>();
    final List<Integer> batchSizes = new ArrayList<>();
    long bytesRead;

    static Table table(Path path, String... settings) {
        Map<String, String> values = new HashMap<>(new OrcFormat().settings());
        for (int i = 0; i < settings.length; i += 2) {
            values.put(settings[i], settings[i + 1]);
        }
        return new OrcFormat().open(TableSource.of(path), new PlainContext(values));
    }

    static Scanned all(Table table) {
        return of(table, Need.ALL, NO_FILTER);
    }

    static Scanned of(Table table, Need need, ScanFilter filter) {
        return of(table, new ScanRequest(table.schema(), need, filter).withParallelism(1));
    }

    static Scanned of(Table table, ScanRequest request) {
        Scanned scanned = new Scanned();
        for (Split split : table.splits(request, bytes -> scanned.bytesRead += bytes)) {
            scanned.read(split, request);
        }
        return scanned;
    }

    static Scanned passing(Table table, RowFilter filter) {
        Scanned scanned = new Scanned();
        Selection selection = new Selection();
        for (Split split : table.splits(new ScanRequest(table.schema(), Need.ALL, NO_FILTER), bytes -> {})) {
            try (BatchReader reader = split.open(bytes -> scanned.bytesRead += bytes)) {
                while (reader.next(filter, selection) > 0) {
                    for (int i = 0; i < selection.size(); i++) {
                        scanned.rows.add(parts(
                                reader.columns(),
                                table.schema(),
                                Need.ALL,
                                selection.positions()[i]));
                    }
                }
            }
        }
        return scanned;
    }

    void read(Split split, ScanRequest request) {
        try (BatchReader reader = split.open(bytes -> bytesRead += bytes)) {
            for (int count = reader.next(); count > 0; count = reader.next()) {
                batchSizes.add(count);
                for (int row = 0; row < count; row++) {
                    rows.add(parts(reader.columns(), request.schema(), request.need(), row));
                }
            }
        }
    }

    private static List<Object> parts(NestedVector vector, DataType type, Need need, int index) {
        List<DataType> types = NestedTypes.partTypes(type);
        List<Object> parts = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            parts.add(need.part(i).isNothing() ? null : value(vector.child(i), types.get(i), need.part(i), index));
        }
        return parts;
    }

    private static Object value(Vector vector, DataType type, Need need, int index) {
        if (vector.hasNulls() && vector.nulls()[index]) {
            return null;
        }
        if (vector instanceof LongVector longs) {
            long value = longs.values()[index];
            return type instanceof DecimalType decimal ? BigDecimal.valueOf(value, decimal.scale()) : value;
        }
        if (vector instanceof DoubleVector doubles) {
            return doubles.values()[index];
        }
        if (vector instanceof WideDecimalVector decimals) {
            byte[] bytes = ByteBuffer.allocate(16)
                    .putLong(decimals.highs()[index])
                    .putLong(decimals.lows()[index])
                    .array();
            return new BigDecimal(new BigInteger(bytes), ((DecimalType) type).scale());
        }
        if (vector instanceof BytesVector strings) {
            return new String(
                    strings.arrays()[index], strings.starts()[index], strings.lengths()[index], StandardCharsets.UTF_8);
        }
        if (vector instanceof CollectionVector collections) {
            List<Object> elements = new ArrayList<>();
            for (int i = 0; i < collections.lengths()[index]; i++) {
                List<Object> parts =
                        parts(collections, type, need, (int) collections.offsets()[index] + i);
                elements.add(type instanceof MapType ? parts : parts.get(0));
            }
            return elements;
        }
        return parts((StructVector) vector, type, need, index);
    }
}
