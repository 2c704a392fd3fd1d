package dev.sinter.engine.execute.sort;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.engine.runtime.Floats;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Slice;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The bytes of keys order as their values do, in either direction and with nulls at either end. */
class OrderKeyTest {
    @Test
    void integersOfEveryLength() {
        check(OrderKeyTest::integer, OrderKey::add, Long::compare);
    }

    @Test
    void anIntegerIsReadBack() {
        Random random = new Random(0);
        for (int i = 0; i < 5_000; i++) {
            Long value = i % 50 == 0 ? null : integer(random);
            boolean reversed = random.nextBoolean();
            assertEquals(
                    value == null ? OptionalLong.empty() : OptionalLong.of(value),
                    OrderKey.firstInteger(keyOf(value, OrderKey::add, random.nextBoolean(), reversed), reversed));
        }
    }

    @Test
    void doublesWithEqualZerosAndNaNLast() {
        double[] special = {0.0, -0.0, Double.NaN, Double.longBitsToDouble(-1), Double.NEGATIVE_INFINITY};
        check(
                random -> random.nextBoolean()
                        ? special[random.nextInt(special.length)]
                        : Double.longBitsToDouble(random.nextLong()),
                OrderKey::add,
                Floats::compare);
    }

    @Test
    void wideDecimals() {
        check(
                random -> Int128.of(new BigInteger(random.nextInt(127), random)
                        .multiply(BigInteger.valueOf(random.nextBoolean() ? 1 : -1))),
                OrderKey::add,
                Int128::compareTo);
    }

    @Test
    void bytesWithLongCommonStartsAndZeros() {
        byte[] alphabet = {0, 1, 2, -1};
        check(
                random -> {
                    byte[] bytes = new byte[random.nextInt(30)];
                    for (int i = Math.max(0, bytes.length - 3); i < bytes.length; i++) {
                        bytes[i] = alphabet[random.nextInt(alphabet.length)];
                    }
                    return Slice.of(bytes);
                },
                OrderKey::add,
                Slice::compareTo);
    }

    private static long integer(Random random) {
        return random.nextLong() >> random.nextInt(Long.SIZE);
    }

    private static <T> void check(Function<Random, T> draw, BiConsumer<OrderKey, T> add, Comparator<T> ascending) {
        Random random = new Random(0);
        for (int i = 0; i < 50_000; i++) {
            T left = random.nextInt(20) == 0 ? null : draw.apply(random);
            T right = random.nextInt(20) == 0 ? null : draw.apply(random);
            boolean reversed = random.nextBoolean();
            boolean nullIsLeast = random.nextBoolean();
            Comparator<T> order = nullIsLeast ? Comparator.nullsFirst(ascending) : Comparator.nullsLast(ascending);
            assertEquals(
                    Integer.signum((reversed ? order.reversed() : order).compare(left, right)),
                    Integer.signum(keyOf(left, add, nullIsLeast, reversed)
                            .compareTo(keyOf(right, add, nullIsLeast, reversed))),
                    () -> left + " and " + right);
        }
    }

    private static <T> Slice keyOf(T value, BiConsumer<OrderKey, T> add, boolean nullIsLeast, boolean reversed) {
        OrderKey key = new OrderKey();
        if (value == null) {
            key.addNull(nullIsLeast);
        } else {
            add.accept(key, value);
        }
        key.reverseFrom(reversed ? 0 : key.length());
        return new Slice().set(key.bytes(), 0, key.length());
    }
}
