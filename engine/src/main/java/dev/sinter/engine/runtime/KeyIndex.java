package dev.sinter.engine.runtime;

import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;

import dev.sinter.SinterException;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Numbers distinct keys from 0, in the order that they are first seen. A key is whole words of normalized row bytes, so
 * equal keys have equal bytes. It serves one thread while it is added to; once filled, any number may search it.
 */
public final class KeyIndex {
    private static final int FIRST_CAPACITY = 16;

    /** Clearing so many costs less than growing to them again. */
    private static final int MAX_KEPT_SLOTS = 64;

    private static final int MAX_KEY_BYTES = Integer.MAX_VALUE - 16;

    private final LongConsumer reserve;
    /** Open addressing; a slot is a key's hash in the high half and its number plus one in the low, or zero. */
    private long[] slots = new long[FIRST_CAPACITY];

    private int[] ends = new int[FIRST_CAPACITY / 2 + 2];
    private byte[] keys = {};
    private int size;

    public KeyIndex() {
        this(bytes -> {});
    }

    /** Creates an index that tells {@code reserve} of the bytes that it is about to take. */
    public KeyIndex(LongConsumer reserve) {
        this.reserve = reserve;
    }

    public int size() {
        return size;
    }

    public void clear() {
        if (size == 0) {
            return;
        }
        if (slots.length > MAX_KEPT_SLOTS && slots.length > 16L * size) {
            reserve.accept((long) Long.BYTES * (FIRST_CAPACITY - slots.length));
            slots = new long[FIRST_CAPACITY];
        } else {
            Arrays.fill(slots, 0);
        }
        size = 0;
    }

    /** Returns the key's number, which for a new key is the size before the call. */
    public int add(Slice key) {
        return add(key, hash(key));
    }

    public int add(Slice key, int hash) {
        int found = probe(key, hash);
        return found >= 0 ? found : insert(key, hash, ~found);
    }

    /** Returns the key's number, or a negative one if it is absent. */
    public int find(Slice key) {
        return probe(key, hash(key));
    }

    public Slice key(int number, Slice result) {
        return result.set(keys, ends[number], ends[number + 1] - ends[number]);
    }

    /** Returns how many bytes the keys take. */
    public int keyBytes() {
        return ends[size];
    }

    public static int hash(Slice key) {
        long hash = 0;
        for (int at = 0; at < key.length(); at += Long.BYTES) {
            hash = Hashing.combine(hash, key.longAt(at));
        }
        return Hashing.finish(hash);
    }

    /** Returns the key's number, or the complement of the free slot where it belongs. */
    private int probe(Slice key, int hash) {
        int mask = slots.length - 1;
        for (int at = hash & mask; ; at = (at + 1) & mask) {
            long slot = slots[at];
            if (slot == 0) {
                return ~at;
            }
            if ((int) (slot >>> 32) == hash && matches((int) slot - 1, key)) {
                return (int) slot - 1;
            }
        }
    }

    private boolean matches(int number, Slice key) {
        int start = ends[number];
        if (ends[number + 1] - start != key.length()) {
            return false;
        }
        for (int at = 0; at < key.length(); at += Long.BYTES) {
            if (Rows.longAt(keys, start + at) != key.longAt(at)) {
                return false;
            }
        }
        return true;
    }

    private int insert(Slice key, int hash, int slot) {
        int number = append(key);
        slots[slot] = (long) hash << 32 | size;
        if (size > slots.length / 2) {
            growSlots();
        }
        return number;
    }

    /** Gives a key a new number without looking for it. No search will find it. */
    public int append(Slice key) {
        int start = ends[size];
        if (key.length() > keys.length - start) {
            growKeys((long) start + key.length());
        }
        if (size + 1 == ends.length) {
            reserve.accept((long) Integer.BYTES * ends.length);
            ends = Arrays.copyOf(ends, 2 * ends.length);
        }
        Rows.copyWords(key.bytes(), key.offset(), keys, start, key.length());
        ends[size + 1] = start + key.length();
        return size++;
    }

    private void growKeys(long needed) {
        if (needed > MAX_KEY_BYTES) {
            throw new SinterException(
                    MEMORY_BUDGET_EXCEEDED, "The distinct keys take more than 2 GB. Use fewer or shorter keys.");
        }
        int capacity = (int) Math.min(MAX_KEY_BYTES, 2 * needed);
        reserve.accept(capacity - keys.length);
        keys = Arrays.copyOf(keys, capacity);
    }

    private void growSlots() {
        reserve.accept((long) slots.length * Long.BYTES);
        long[] old = slots;
        slots = new long[2 * old.length];

        int mask = slots.length - 1;
        for (long slot : old) {
            if (slot != 0) {
                int at = (int) (slot >>> 32) & mask;
                while (slots[at] != 0) {
                    at = (at + 1) & mask;
                }
                slots[at] = slot;
            }
        }
    }
}
