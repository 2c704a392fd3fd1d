package dev.sinter.engine.execute.aggregate;

import dev.sinter.engine.runtime.Brief;
import dev.sinter.engine.runtime.Hashing;
import dev.sinter.engine.runtime.KeyIndex;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Remembers the numbers of keys that pack into three words, so that most rows find their group without their key being
 * written out. It only stands in front of a {@link KeyIndex}, and starts over when it is full.
 */
public final class ShortKeyIndex implements Brief {
    public static final int WORDS = 3;
    /** The longs of a slot: the key, and then its flags in the high half and its number plus one in the low. */
    private static final int SLOT = WORDS + 1;

    private static final int MAX_SLOTS = 1 << 19;

    private final long maxSlots;
    private final LongConsumer reserve;
    private long[] slots = new long[128 * SLOT];
    private int size;

    /** Creates an index that stops growing at about {@code maxBytes}. */
    ShortKeyIndex(long maxBytes, LongConsumer reserve) {
        this.maxSlots = Math.min(MAX_SLOTS, maxBytes / (SLOT * Long.BYTES));
        this.reserve = reserve;
    }

    /** Returns a key's number, or -1. */
    int find(long first, long second, long third, int flags) {
        return (int) slots[slotOf(first, second, third, flags) + WORDS] - 1;
    }

    /** Learns a key that {@link #find} did not know. */
    void learn(long first, long second, long third, int flags, int number) {
        if (size >= slots.length / SLOT / 4 && !grow()) {
            clear();
        }
        int at = slotOf(first, second, third, flags);
        slots[at] = first;
        slots[at + 1] = second;
        slots[at + 2] = third;
        slots[at + WORDS] = (long) flags << 32 | (number + 1);
        size++;
    }

    void clear() {
        if (size > 0) {
            Arrays.fill(slots, 0);
            size = 0;
        }
    }

    private int slotOf(long first, long second, long third, int flags) {
        long[] table = slots;
        int mask = table.length - SLOT;
        int at = (int) (hash(first, second, third, flags) >>> Long.numberOfLeadingZeros(mask)) & mask;
        while (table[at + WORDS] != 0
                && ((table[at] ^ first)
                                | (table[at + 1] ^ second)
                                | (table[at + 2] ^ third)
                                | ((table[at + WORDS] >>> 32) ^ flags))
                        != 0) {
            at = (at + SLOT) & mask;
        }
        return at;
    }

    /** Hashes a whole key at once, into the high bits of the result. */
    private static long hash(long first, long second, long third, int flags) {
        return Hashing.combine(
                flags, first * 0xD6E8FEB86659FD93L + second * 0xC2B2AE3D27D4EB4FL + third * 0x165667B19E3779F9L);
    }

    private boolean grow() {
        long[] old = slots;
        if (2L * old.length > maxSlots * SLOT) {
            return size < old.length / SLOT / 2;
        }
        reserve.accept((long) old.length * Long.BYTES);
        slots = new long[2 * old.length];
        for (int at = 0; at < old.length; at += SLOT) {
            if (old[at + WORDS] != 0) {
                System.arraycopy(
                        old,
                        at,
                        slots,
                        slotOf(old[at], old[at + 1], old[at + 2], (int) (old[at + WORDS] >>> 32)),
                        SLOT);
            }
        }
        return true;
    }

    /** Returns the last word of a text that ends within seven bytes of {@code from}; the eighth holds its length. */
    public static long lastWord(Slice text, int from) {
        return text.wordAt(from) | (long) text.length() << (Long.SIZE - Byte.SIZE);
    }
}
