package dev.sinter.engine.execute.sort;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.engine.execute.Run;
import dev.sinter.engine.runtime.Floats;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Slice;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Sorting by key bytes agrees with the JDK's stable sort of the values, however the rows are spread over threads. */
class SortBufferTest {
    private static final int THREADS = 3;
    private static final int[] SIZES = {0, 1, 2, 33, 700, 20_000};

    private final ExecutorService executor = Executors.newCachedThreadPool();

    @AfterEach
    void stopThreads() {
        executor.shutdownNow();
    }

    @Test
    void integersOfEveryLength() {
        check(random -> random.nextLong() >> random.nextInt(Long.SIZE), OrderKey::add, Long::compare);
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

    private <T> void check(Function<Random, T> draw, BiConsumer<OrderKey, T> add, Comparator<T> ascending) {
        for (int seed = 0; seed < 4 * SIZES.length; seed++) {
            Random random = new Random(seed);
            List<T> values = new ArrayList<>();
            while (values.size() < SIZES[seed % SIZES.length]) {
                values.add(random.nextInt(20) == 0 ? null : draw.apply(random));
            }
            boolean descending = random.nextBoolean();
            boolean nullIsLeast = random.nextBoolean();
            long wanted = seed < 2 * SIZES.length ? Long.MAX_VALUE : random.nextInt(1000);
            Comparator<T> order = nullIsLeast ? Comparator.nullsFirst(ascending) : Comparator.nullsLast(ascending);
            List<Integer> expected = IntStream.range(0, values.size())
                    .boxed()
                    .sorted(Comparator.comparing(values::get, descending ? order.reversed() : order))
                    .limit(wanted)
                    .toList();
            List<Integer> actual = sort(random, values.size(), wanted, (key, index) -> {
                if (values.get(index) == null) {
                    key.addNull(nullIsLeast);
                } else {
                    add.accept(key, values.get(index));
                }
                key.reverseFrom(descending ? 0 : key.length());
            });
            assertEquals(expected, actual, "seed " + seed);
        }
    }

    /** Deals morsels of rows to buffers at random, and returns the rows' indexes once they are sorted. */
    private List<Integer> sort(Random random, int size, long wanted, BiConsumer<OrderKey, Integer> writeKey) {
        try (Run run = new Run(new Run.Resources(executor, THREADS, null, Long.MAX_VALUE), Map.of())) {
            int[] morsel = {0};
            List<SortBuffer> buffers = IntStream.range(0, THREADS)
                    .mapToObj(thread -> new SortBuffer(run, wanted, () -> morsel[0], bytes -> {}))
                    .toList();
            SortBuffer buffer = buffers.get(0);
            ByteBuffer row = ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            for (int index = 0; index < size; index++) {
                if (random.nextInt(50) == 0) {
                    morsel[0]++;
                    buffer = buffers.get(random.nextInt(THREADS));
                }
                buffer.key().clear();
                writeKey.accept(buffer.key(), index);
                if (buffer.admits()) {
                    buffer.add(row.putInt(0, index).array(), Integer.BYTES);
                }
            }
            SortedRows sorted = SortBuffer.sort(run, buffers, bytes -> {});
            return IntStream.range(0, (int) Math.min(wanted, sorted.size()))
                    .mapToObj(position -> sorted.row(position, new Slice()).intAt(0))
                    .toList();
        }
    }
}
