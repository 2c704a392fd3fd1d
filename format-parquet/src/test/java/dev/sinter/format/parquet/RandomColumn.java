package dev.sinter.format.parquet;

import dev.sinter.format.parquet.shaded.parquet.format.ConvertedType;
import dev.sinter.format.parquet.shaded.parquet.format.FieldRepetitionType;
import dev.sinter.format.parquet.shaded.parquet.format.SchemaElement;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A column of a random type in a random one of the layouts that writers give it, with random values. A value is a
 * {@link Long}, a {@link Double}, a {@link BigInteger}, bytes in hexadecimal, or a list of fields, elements or pairs.
 */
final class RandomColumn {
    /** One entry of a leaf. The value is as it is stored: a Boolean, a Number or bytes. */
    record Entry(int repetition, int definition, Object stored) {}

    record Leaf(SchemaElement element, int maxRepetition, int maxDefinition, List<Entry> entries) {}

    private interface Shredder {
        void shred(Object value, int repetition);
    }

    DataType type;
    final List<SchemaElement> elements = new ArrayList<>();
    final List<Leaf> leaves = new ArrayList<>();

    private final Random random;
    private final int repetition;
    private final int definition;
    private final double nullShare;
    private final boolean optional;
    private Supplier<Object> values;
    private Shredder shredder;

    /** The levels are those of the parent, or for a repeated column those of its own values. */
    private RandomColumn(Random random, FieldRepetitionType kind, String name, int repetition, int definition) {
        this.random = random;
        this.optional = kind == FieldRepetitionType.OPTIONAL;
        this.repetition = repetition;
        this.definition = definition + (optional ? 1 : 0);
        this.nullShare = optional ? pick(0.0, 0.0, 0.001, 0.1, 0.5, 0.99) : 0;
        elements.add(new SchemaElement(name).setRepetition_type(kind));
    }

    /** Returns whole rows. Their first column, {@code id}, counts them. */
    static RandomColumn rows(Random random) {
        RandomColumn root = new RandomColumn(random, FieldRepetitionType.REQUIRED, "root", 0, 0);
        RandomColumn id = new RandomColumn(random, FieldRepetitionType.REQUIRED, "id", 0, 0);
        id.leaf(DataType.BIGINT, Type.INT64, null, new AtomicLong()::getAndIncrement, value -> value);
        root.struct(4, new ArrayList<>(List.of(id)));
        return root;
    }

    Object next() {
        return random.nextDouble() < nullShare ? null : values.get();
    }

    void shred(Object value, int level) {
        if (value == null) {
            end(level, definition - 1);
        } else {
            shredder.shred(value, level);
        }
    }

    private void end(int level, int defined) {
        leaves.forEach(leaf -> leaf.entries.add(new Entry(level, defined, null)));
    }

    private RandomColumn child(String name, int deeper, int depth, FieldRepetitionType kind) {
        RandomColumn child = new RandomColumn(random, kind, name, repetition + deeper, definition + deeper);
        int choice = depth == 0 ? 9 : random.nextInt(8);
        // Only a field may be a bare repeated one, and a list's repeated node may not wrap just another.
        if (choice == 0) {
            child.struct(depth, new ArrayList<>());
        } else if (choice == 1 || choice == 2) {
            child.array(depth, deeper == 0 && kind == FieldRepetitionType.REQUIRED);
        } else if (choice == 3) {
            child.map(depth);
        } else {
            child.atom();
        }
        return child;
    }

    private FieldRepetitionType anyKind() {
        return random.nextInt(4) == 0 ? FieldRepetitionType.REQUIRED : FieldRepetitionType.OPTIONAL;
    }

    private void adopt(RandomColumn child) {
        elements.addAll(child.elements);
        leaves.addAll(child.leaves);
    }

    private void struct(int depth, List<RandomColumn> fields) {
        for (int count = fields.size() + 1 + random.nextInt(depth + 1); fields.size() < count; ) {
            fields.add(child("f" + fields.size(), 0, depth - 1, anyKind()));
        }
        elements.get(0).setNum_children(fields.size());
        fields.forEach(this::adopt);
        type = StructType.of(fields.stream()
                .map(field -> StructField.of(field.elements.get(0).getName(), field.type))
                .toList());
        values = () -> fields.stream().map(RandomColumn::next).toList();
        shredder = (value, level) -> {
            for (int i = 0; i < fields.size(); i++) {
                fields.get(i).shred(((List<?>) value).get(i), level);
            }
        };
    }

    private void array(int depth, boolean mayBeBare) {
        String name = elements.get(0).getName();
        int layout = random.nextInt(mayBeBare ? 4 : 3);
        RandomColumn element;
        elements.get(0).setNum_children(1).setConverted_type(ConvertedType.LIST);
        if (layout < 2) {
            elements.add(new SchemaElement(pick("list", "bag"))
                    .setRepetition_type(FieldRepetitionType.REPEATED)
                    .setNum_children(1));
            element = child(pick("element", "item", "array"), 1, depth - 1, anyKind());
        } else if (layout == 2) {
            element = child(pick("array", name + "_tuple"), 1, depth - 1, FieldRepetitionType.REPEATED);
        } else {
            elements.clear();
            element = child(name, 1, depth - 1, FieldRepetitionType.REPEATED);
        }
        adopt(element);
        type = ArrayType.of(element.type);
        collection(depth, element::next, element::shred);
    }

    private void map(int depth) {
        elements.get(0).setNum_children(1).setConverted_type(pick(ConvertedType.MAP, ConvertedType.MAP_KEY_VALUE));
        elements.add(new SchemaElement(pick("key_value", "map"))
                .setRepetition_type(FieldRepetitionType.REPEATED)
                .setNum_children(2));
        RandomColumn key = child("key", 1, 0, FieldRepetitionType.REQUIRED);
        RandomColumn value = child("value", 1, depth - 1, anyKind());
        adopt(key);
        adopt(value);
        type = MapType.of(key.type, value.type);
        collection(depth, () -> Arrays.asList(key.next(), value.next()), (pair, level) -> {
            key.shred(((List<?>) pair).get(0), level);
            value.shred(((List<?>) pair).get(1), level);
        });
    }

    private void collection(int depth, Supplier<Object> element, Shredder elementShredder) {
        int least = random.nextInt(2);
        int bound = least + (repetition == 0 && depth == 1 ? pick(1, 4, 40) : pick(1, 2, 4));
        values = () ->
                Stream.generate(element).limit(random.nextInt(least, bound)).toList();
        shredder = (value, level) -> {
            List<?> list = (List<?>) value;
            if (list.isEmpty()) {
                end(level, definition);
            }
            for (int i = 0; i < list.size(); i++) {
                elementShredder.shred(list.get(i), i == 0 ? level : repetition + 1);
            }
        };
    }

    private void atom() {
        switch (random.nextInt(18)) {
            case 0 ->
                leaf(
                        DataType.BOOLEAN,
                        Type.BOOLEAN,
                        null,
                        repeating(() -> (long) random.nextInt(2)),
                        value -> value.equals(1L));
            case 1 -> integer(DataType.TINYINT, Type.INT32, ConvertedType.INT_8, Byte.SIZE);
            case 2 -> integer(DataType.SMALLINT, Type.INT32, ConvertedType.INT_16, Short.SIZE);
            case 3 -> integer(DataType.INT, Type.INT32, null, Integer.SIZE);
            case 4 -> integer(DataType.BIGINT, Type.INT64, null, Long.SIZE);
            case 5 -> integer(DataType.DATE, Type.INT32, ConvertedType.DATE, 22);
            case 6 -> integer(DataType.TIMESTAMP, Type.INT64, ConvertedType.TIMESTAMP_MICROS, 58);
            case 7 ->
                leaf(
                        DataType.TIMESTAMP,
                        Type.INT64,
                        ConvertedType.TIMESTAMP_MILLIS,
                        repeating(() -> 1000 * (random.nextLong() >> 20)),
                        value -> (Long) value / 1000);
            case 8 ->
                leaf(
                        DataType.TIMESTAMP,
                        Type.INT96,
                        null,
                        repeating(() -> random.nextLong() >> 8),
                        value -> int96((Long) value));
            case 9 ->
                leaf(
                        DataType.BIGINT,
                        Type.INT32,
                        ConvertedType.UINT_32,
                        repeating(() -> random.nextLong() >>> 32),
                        value -> value);
            case 10 ->
                leaf(
                        DecimalType.of(20, 0),
                        Type.INT64,
                        ConvertedType.UINT_64,
                        repeating(() -> new BigInteger(64, random)),
                        value -> value);
            case 11 -> leaf(DataType.FLOAT, Type.FLOAT, null, doubles(value -> (float) value), value -> value);
            case 12 -> leaf(DataType.DOUBLE, Type.DOUBLE, null, doubles(value -> value), value -> value);
            case 13, 14 -> decimal();
            case 15 -> {
                int length =
                        elements.get(0).setType_length(random.nextInt(1, 20)).getType_length();
                leaf(
                        DataType.BINARY,
                        Type.FIXED_LEN_BYTE_ARRAY,
                        null,
                        repeating(() -> bytes(length)),
                        RandomColumn::fromHex);
            }
            case 16 ->
                leaf(
                        DataType.BINARY,
                        Type.BYTE_ARRAY,
                        null,
                        repeating(() -> bytes(random.nextInt(pick(3, 12, 100)))),
                        RandomColumn::fromHex);
            default -> {
                String prefix = pick("", "a", "prefix: ", "é".repeat(40), "x" + "😀".repeat(20));
                leaf(
                        DataType.STRING,
                        Type.BYTE_ARRAY,
                        ConvertedType.UTF8,
                        repeating(() -> HexFormat.of()
                                .formatHex((prefix + Long.toString(random.nextLong() >>> random.nextInt(64), 36))
                                        .getBytes(StandardCharsets.UTF_8))),
                        RandomColumn::fromHex);
            }
        }
    }

    private void integer(DataType atomic, Type physical, ConvertedType annotation, int maxBits) {
        int bits = random.nextBoolean() ? maxBits : random.nextInt(1, maxBits);
        leaf(atomic, physical, annotation, repeating(() -> random.nextLong() >> (Long.SIZE - bits)), value -> value);
    }

    private void decimal() {
        int precision = random.nextInt(1, 39);
        Type physical = pick(
                precision <= 9 ? Type.INT32 : precision <= 18 ? Type.INT64 : Type.BYTE_ARRAY,
                Type.FIXED_LEN_BYTE_ARRAY,
                Type.BYTE_ARRAY);
        BigInteger limit = BigInteger.TEN.pow(precision);
        int length = limit.toByteArray().length + pick(0, 0, 9);
        DecimalType decimal = DecimalType.of(precision, random.nextInt(precision + 1));
        elements.get(0).setPrecision(precision).setScale(decimal.scale()).setType_length(length);
        Supplier<Object> numbers = repeating(() -> {
            BigInteger magnitude = new BigInteger(random.nextInt(128), random).mod(limit);
            BigInteger value = random.nextBoolean() ? magnitude : magnitude.negate();
            return precision <= 18 ? (Object) value.longValue() : value;
        });
        leaf(decimal, physical, ConvertedType.DECIMAL, numbers, value -> {
            byte[] shortest = new BigInteger(value.toString()).toByteArray();
            if (physical != Type.FIXED_LEN_BYTE_ARRAY) {
                return physical == Type.BYTE_ARRAY ? shortest : value;
            }
            byte[] extended = new byte[length];
            Arrays.fill(extended, (byte) (shortest[0] >> 7));
            System.arraycopy(shortest, 0, extended, length - shortest.length, shortest.length);
            return extended;
        });
    }

    private void leaf(
            DataType atomic,
            Type physical,
            ConvertedType annotation,
            Supplier<Object> source,
            Function<Object, Object> store) {
        Leaf leaf = new Leaf(
                elements.get(0).setType(physical).setConverted_type(annotation),
                repetition,
                definition,
                new ArrayList<>());
        leaves.add(leaf);
        type = atomic;
        values = source;
        shredder = (value, level) -> leaf.entries.add(new Entry(level, definition, store.apply(value)));
    }

    /** Gives values runs, or few distinct ones, or neither. */
    private Supplier<Object> repeating(Supplier<Object> source) {
        List<Object> seen = new ArrayList<>();
        int distinct = pick(1, 5, 300, Integer.MAX_VALUE, Integer.MAX_VALUE);
        double change = pick(1.0, 1.0, 0.1, 0.005);
        Object[] last = {source.get()};
        return () -> {
            if (random.nextDouble() < change) {
                last[0] = seen.size() < distinct ? source.get() : seen.get(random.nextInt(distinct));
                seen.add(last[0]);
            }
            return last[0];
        };
    }

    private Supplier<Object> doubles(java.util.function.DoubleUnaryOperator round) {
        double oddShare = pick(0.0, 0.01, 0.3);
        return repeating(() -> round.applyAsDouble(
                random.nextDouble() < oddShare
                        ? pick(Double.NaN, 0.0, -0.0, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)
                        : random.nextGaussian()));
    }

    private String bytes(int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) pick(0, 0x7f, 0x80, 0xff, random.nextInt(256)).intValue();
        }
        return HexFormat.of().formatHex(bytes);
    }

    private static Object fromHex(Object value) {
        return HexFormat.of().parseHex((String) value);
    }

    private static byte[] int96(long micros) {
        long day = Duration.ofDays(1).toNanos() / 1000;
        return ByteBuffer.allocate(12)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(Math.floorMod(micros, day) * 1000 + 999)
                .putInt((int) Math.floorDiv(micros, day) + 2_440_588)
                .array();
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
