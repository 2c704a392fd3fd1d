package dev.sinter.engine.function.collection;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.engine.runtime.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ElementIndexTest {
    private final Random random = new Random(3);
    private final ElementIndex index = new ElementIndex(new Slice());

    @Test
    void numbersTextsAndNullAsAListWould() {
        for (int round = 0; round < 300; round++) {
            index.clear();
            List<String> seen = new ArrayList<>();
            for (int left = random.nextInt(round % 10 == 0 ? 1_000 : 40); left > 0; left--) {
                // Zero bytes make texts that differ only in their lengths.
                String text = random.nextInt(20) == 0
                        ? null
                        : random.ints(random.nextInt(12), 0, 2)
                                .mapToObj(Character::toString)
                                .collect(Collectors.joining());
                assertEquals(
                        seen.indexOf(text), Math.max(-1, text == null ? index.findNull() : index.find(Slice.of(text))));
                if (!seen.contains(text)) {
                    seen.add(text);
                }
                assertEquals(seen.indexOf(text), text == null ? index.addNull() : index.add(Slice.of(text)));
            }
            List<String> kept = new ArrayList<>();
            for (int number = 0; number < index.size(); number++) {
                kept.add(
                        index.isNull(number)
                                ? null
                                : index.bytes(number, new Slice()).toString());
            }
            assertEquals(seen, kept);
        }
    }

    @Test
    void tellsZeroFromNull() {
        assertEquals(List.of(0, 1, 0, 1), List.of(index.add(0), index.addNull(), index.add(0), index.findNull()));
    }
}
