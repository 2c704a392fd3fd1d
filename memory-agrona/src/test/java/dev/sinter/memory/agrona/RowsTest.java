package dev.sinter.memory.agrona;

import static dev.sinter.memory.agrona.RandomValues.comparable;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.ReusableRow;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class RowsTest {
    private final MemoryProvider memory = new AgronaMemory();

    @Test
    void anyValuesComeBackAsTheyWentIn() {
        for (int seed = 0; seed < 500; seed++) {
            RandomValues random = new RandomValues(new Random(seed));
            StructType schema = random.struct(4);
            List<Object> values = random.fields(schema);
            Row row = memory.encode(schema, values);
            byte[] bytes = row.toBytes();
            ByteBuffer offHeap = ByteBuffer.allocateDirect(bytes.length + 3)
                    .position(3)
                    .put(bytes)
                    .position(3);
            Row again = memory.encode(
                    schema, IntStream.range(0, row.size()).mapToObj(row::get).toList());
            Row readOnly = memory.wrap(schema, ByteBuffer.wrap(bytes).asReadOnlyBuffer());

            for (Row same : List.of(row, row.copy(), again, readOnly, memory.wrap(schema, offHeap))) {
                assertEquals(comparable(values), comparable(same), "seed " + seed);
                assertEquals(row, same, "seed " + seed);
                assertEquals(row.hashCode(), same.hashCode(), "seed " + seed);
                assertTrue(NestedValues.equal((Nested) row, (Nested) same), "seed " + seed);
            }
        }
    }

    @Test
    void damagedBytesAreRefusedOrReadable() {
        int refused = 0;
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            RandomValues values = new RandomValues(random);
            StructType schema = values.struct(3);
            byte[] bytes = memory.encode(schema, values.fields(schema)).toBytes();
            for (int i = 0; i < 3 && bytes.length > 0; i++) {
                bytes[random.nextInt(bytes.length)] = (byte) (random.nextBoolean() ? random.nextInt() : 0);
            }
            Row row;
            try {
                row = memory.wrap(schema, ByteBuffer.wrap(bytes));
            } catch (SinterException e) {
                assertEquals("MALFORMED_ROW", e.condition());
                refused++;
                continue;
            }
            assertEquals(comparable(row.copy()), comparable(row), "seed " + seed);
        }
        assertTrue(refused > 300, refused + " refused");
    }

    @Test
    void slotsThatShareTheirBytesCannotMultiplyTheWork() {
        int depth = 60;
        DataType type = DataType.BIGINT;
        ByteBuffer bytes = ByteBuffer.allocate(16 + depth * 32 + 8).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putLong(0).putLong(16L << 32 | (bytes.capacity() - 16));
        for (int i = 0; i < depth; i++) {
            long rest = 32L << 32 | (bytes.remaining() - 32);
            bytes.putLong(2).putLong(0).putLong(rest).putLong(rest);
            type = ArrayType.of(type);
        }
        StructType schema = schema(ArrayType.of(type));
        assertRefused("MALFORMED_ROW", "overlaps another value", () -> memory.wrap(schema, bytes.clear()));
    }

    @Test
    void wideDecimalsKeepTheirRoomInARowButNotInAnArray() {
        DecimalType wide = DecimalType.of(20, 0);
        Row row = memory.encode(schema(wide, ArrayType.of(wide)), Arrays.asList(null, Arrays.asList(-2, null)));
        long[] words = new long[row.sizeInBytes() / 8];
        ByteBuffer.wrap(row.toBytes())
                .order(ByteOrder.LITTLE_ENDIAN)
                .asLongBuffer()
                .get(words);
        assertArrayEquals(new long[] {1, 24L << 32, 40L << 32 | 40, 0, 0, 2, 2, 32L << 32 | 1, 0, 0xfe}, words);
    }

    @Test
    void valuesMayNestDeeperThanTheStack() {
        DataType type = DataType.INT;
        Object one = 1;
        Object two = 2;
        for (int i = 0; i < 30_000; i++) {
            type = i % 3 == 0 ? ArrayType.of(type) : i % 3 == 1 ? MapType.of(DataType.INT, type) : schema(type);
            one = i % 3 == 1 ? Map.of(i, one) : List.of(one);
            two = i % 3 == 1 ? Map.of(i, two) : List.of(two);
        }
        Row row = memory.encode(schema(type), List.of(one));
        Row wrapped = memory.wrap(schema(type), ByteBuffer.wrap(row.toBytes()));
        assertEquals(row.get(0), wrapped.get(0));
        assertEquals(row.hashCode(), wrapped.hashCode());
        assertNotEquals(row, memory.encode(schema(type), List.of(two)));
        assertTrue(row.toString().contains("{f0={1=[1]}}"));
    }

    @Test
    void equalityIsOfValuesAndNotOfBytes() {
        StructType schema = schema(DataType.DOUBLE, MapType.of(DataType.STRING, DataType.INT));
        TreeMap<String, Integer> map = new TreeMap<>(Map.of("a", 1, "b", 2));
        Row row = memory.encode(schema, List.of(Double.NaN, map));
        Row other = memory.encode(schema, List.of(Double.longBitsToDouble(-1L), map.descendingMap()));
        assertEquals(row, other);
        assertEquals(row.hashCode(), other.hashCode());
        assertEquals(row.get(1), map);
        assertEquals(map.hashCode(), row.get(1).hashCode());
        assertEquals("{f0=NaN, f1={b=2, a=1}}", other.toString());
        assertNotEquals(row, memory.encode(schema, List.of(Double.NaN, Map.of("a", 1, "c", 2))));
        assertNotEquals(one(DataType.INT, 1), one(DataType.BIGINT, 1));
    }

    @Test
    void mapsFindBinaryAndStructKeysByContent() {
        Map<?, ?> binary = (Map<?, ?>) one(MapType.of(DataType.BINARY, DataType.INT), Map.of(new byte[] {7}, 1))
                .get(0);
        assertEquals(1, binary.get(new byte[] {7}));
        StructType key = schema(DataType.INT);
        Map<?, ?> structs = (Map<?, ?>) one(MapType.of(key, DataType.INT), Map.of(List.of(5), 1, List.of(6), 2))
                .get(0);
        assertEquals(2, structs.get(memory.encode(key, List.of(6))));
    }

    @Test
    void valuesOfAReusedRowOutliveIt() {
        StructType schema = schema(ArrayType.of(DataType.STRING));
        byte[] bytes = memory.encode(schema, List.of(List.of("kept"))).toBytes();
        ReusableRow row = memory.newReusableRow(schema);
        row.pointTo(bytes, 0, bytes.length);
        Object value = row.get(0);
        Row copy = row.copy();
        Arrays.fill(bytes, (byte) 0);
        assertEquals(List.of("kept"), value);
        assertEquals(List.of("kept"), copy.get("F0"));
    }

    @Test
    void narrowerNumbersWiden() {
        assertEquals(-1L, one(DataType.BIGINT, (byte) -1).get(0));
        assertEquals(3.0, one(DataType.DOUBLE, 3).get(0));
        assertEquals(
                new BigDecimal("1.50"),
                one(DecimalType.of(3, 2), new BigDecimal("1.50000")).get(0));
        assertEquals(-3L, one(DataType.SMALLINT, (short) -3).getLong(0));
        assertEquals(0.5, one(DataType.FLOAT, 0.5f).getDouble(0));
    }

    @Test
    void aValueThatDoesNotFitIsNamed() {
        DataType items = ArrayType.of(schema(DataType.INT));
        assertRefused(
                "INVALID_EXTERNAL_TYPE",
                "`f0[1].f0` is of type int, but its value is a java.lang.Long",
                () -> one(items, List.of(Map.of("f0", 1), Map.of("F0", 1L))));
        assertRefused("INVALID_EXTERNAL_TYPE", "`f0[0]`", () -> one(items, List.of(List.of(1, 2))));
        assertRefused("INVALID_EXTERNAL_TYPE", "java.lang.Long", () -> one(DataType.DOUBLE, 1L));
        assertRefused("INVALID_EXTERNAL_TYPE", "Give a List", () -> one(items, "x"));
        for (String number : List.of("10", "0.001", "1E+999999999", "1E-999999999")) {
            assertRefused(
                    "NUMERIC_VALUE_OUT_OF_RANGE", number, () -> one(DecimalType.of(3, 2), new BigDecimal(number)));
        }
        assertRefused("DATETIME_OVERFLOW", "`f0`", () -> one(DataType.TIMESTAMP, Instant.MAX));
        DataType counts = MapType.of(DataType.BIGINT, DataType.INT);
        assertRefused("NULL_MAP_KEY", "`f0.keys[0]`", () -> one(counts, Collections.singletonMap(null, 1)));
        assertRefused("DUPLICATED_MAP_KEY", "`f0`", () -> one(counts, Map.<Object, Object>of(1, 1, 1L, 2)));
    }

    @Test
    void gettersRefuseWhatTheyCannotGive() {
        assertRefused("ROW_VALUE_IS_NULL", "`f0`", () -> one(DataType.INT, null).getInt(0));
        assertRefused(
                "DATATYPE_MISMATCH", "bigint", () -> one(DataType.BIGINT, 1L).getInt(0));
        assertRefused("FIELD_NOT_FOUND", "`g`", () -> one(DataType.INT, 1).get("g"));
        assertThrows(IndexOutOfBoundsException.class, () -> one(DataType.INT, 1).isNull(1));
    }

    private Row one(DataType type, Object value) {
        return memory.encode(schema(type), Collections.singletonList(value));
    }

    private static StructType schema(DataType... types) {
        return StructType.of(IntStream.range(0, types.length)
                .mapToObj(i -> StructField.of("f" + i, types[i]))
                .toList());
    }

    private static void assertRefused(String condition, String detail, Executable action) {
        SinterException error = assertThrows(SinterException.class, action);
        assertEquals(condition, error.condition());
        assertTrue(error.getMessage().contains(detail), error.getMessage());
    }
}
