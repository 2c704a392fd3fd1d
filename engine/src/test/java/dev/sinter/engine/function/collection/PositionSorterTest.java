package dev.sinter.engine.function.collection;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.engine.runtime.Heartbeat;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PositionSorterTest {
    private final Random random = new Random(3);
    private final Heartbeat heartbeat = new Heartbeat(() -> {});
    private final PositionSorter sorter = new PositionSorter();

    @Test
    void sortsStablyWhateverThePrefixesTell() {
        for (int round = 0; round < 5_000; round++) {
            int spread = random.nextBoolean() ? 0 : random.nextInt(Long.SIZE);
            long[] values = random.longs(random.nextInt(60))
                    .map(value -> value >> spread)
                    .toArray();
            int hiddenBits = random.nextInt(Long.SIZE);
            boolean prefixed = round % 4 != 0;
            for (int i = 0; prefixed && i < values.length; i++) {
                sorter.setPrefix(i, round % 2 == 0 ? values[i] : values[i] >> hiddenBits);
            }
            sorter.start(values.length, prefixed);
            while (sorter.hasQuestion(heartbeat)) {
                sorter.answer(Long.compare(values[sorter.later()], values[sorter.earlier()]));
            }
            List<Integer> expected = IntStream.range(0, values.length)
                    .boxed()
                    .sorted(Comparator.comparingLong(position -> values[position]))
                    .toList();
            assertEquals(
                    expected,
                    IntStream.range(0, sorter.result().size())
                            .mapToObj(sorter.result()::get)
                            .toList());
        }
    }
}
