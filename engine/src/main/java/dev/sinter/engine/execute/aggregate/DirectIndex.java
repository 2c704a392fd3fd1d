package dev.sinter.engine.execute.aggregate;

import dev.sinter.engine.runtime.KeyIndex;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Remembers the numbers of integer keys in an array that their low bits index, so that keys which lie close together
 * need no hash and never collide. It only stands in front of a {@link KeyIndex}: a key that collides takes the place.
 */
final class DirectIndex {
    private static final int NUMBER_BITS = 20;
    private static final long NUMBER_MASK = (1 << NUMBER_BITS) - 1;

    private final long maxSlots;
    private final LongConsumer reserve;

    /** A slot is a key above its number plus one. */
    private long[] slots = new long[256];

    /** Creates an index that stops growing at about {@code maxBytes}. */
    DirectIndex(long maxBytes, LongConsumer reserve) {
        this.maxSlots = maxBytes / Long.BYTES;
        this.reserve = reserve;
    }

    /** Returns a key's number, or -1. */
    int find(long key) {
        long slot = slots[(int) key & (slots.length - 1)];
        return slot >> NUMBER_BITS == key ? (int) (slot & NUMBER_MASK) - 1 : -1;
    }

    void learn(long key, int number) {
        if (number >= slots.length / 2 && slots.length <= maxSlots / 2) {
            reserve.accept((long) slots.length * Long.BYTES);
            // Each entry is then also in the half where it does not belong, and no key looks for it there.
            long[] doubled = Arrays.copyOf(slots, 2 * slots.length);
            System.arraycopy(slots, 0, doubled, slots.length, slots.length);
            slots = doubled;
        }
        if (key << NUMBER_BITS >> NUMBER_BITS == key && number < NUMBER_MASK) {
            slots[(int) key & (slots.length - 1)] = key << NUMBER_BITS | (number + 1);
        }
    }

    void clear() {
        Arrays.fill(slots, 0);
    }
}
