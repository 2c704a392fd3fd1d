package dev.sinter.engine.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BuildValuesTest {
    @Test
    void passesExactlyTheValuesThatWereAdded() {
        Random random = new Random(1);
        for (long spread : new long[] {1, 9, 1L << 20, Long.MAX_VALUE / 3000}) {
            for (int count : new int[] {0, 1, 700, 2_900}) {
                BuildValues values = new BuildValues(Long.MAX_VALUE);
                List<BuildValues.Collector> collectors = List.of(values.newCollector(), values.newCollector());
                Set<Long> added = new HashSet<>();
                for (int i = 0; i < count; i++) {
                    long value = random.nextInt(-3000, 3000) * spread;
                    added.add(value);
                    collectors.get(i % 2).add(value);
                }
                values.seal();
                for (long step = -3000; step <= 3000; step++) {
                    assertEquals(added.contains(step * spread), values.mayContain(step * spread));
                }
                assertEquals(added.size() <= 2_000, values.listed().isPresent());
                values.listed().ifPresent(listed -> assertEquals(added, Set.copyOf(listed)));
            }
        }
    }

    @Test
    void knowsStringsByTheirBytes() {
        BuildValues values = new BuildValues(Long.MAX_VALUE);
        BuildValues.Collector collector = values.newCollector();
        Stream.of("", "a", "longer than a word").map(Slice::of).forEach(collector::add);
        values.seal();
        assertTrue(values.mayContain(Slice.of("")) && values.mayContain(Slice.of("longer than a word")));
        assertFalse(values.mayContain(Slice.of("a\0")) || values.mayContain(Slice.of("longer than a worm")));
        assertEquals(List.of(), values.range());
    }

    @Test
    void keepsOnlyTheRangeOfTooMany() {
        BuildValues values = new BuildValues(0);
        BuildValues.Collector collector = values.newCollector();
        LongStream.range(0, 100).forEach(value -> collector.add(2 * value));
        values.seal();
        assertTrue(values.mayContain(197) && values.mayContain(198) && !values.mayContain(199));
        assertEquals(List.of(0L, 198L), values.range());
    }
}
