package dev.sinter.engine.function.collection;

import dev.sinter.engine.runtime.Hashing;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;

/**
 * Numbers the distinct elements of a row's collections from 0, in the order that they are first seen. An element is null,
 * a word, or bytes. One of up to eight bytes is told from the others by its word alone.
 */
public final class ElementIndex {
    /** So many keep a short array's elements from colliding, and cost next to nothing to clear. */
    private static final int MIN_SLOTS = 64;

    private static final int NULL_LENGTH = -1;

    /** Open addressing; a slot is an element's number plus one, or zero. */
    private int[] slots = new int[MIN_SLOTS];

    /** Each element's word or, if it is longer, its hash. */
    private long[] words = new long[MIN_SLOTS / 2];

    private int[] lengths = new int[MIN_SLOTS / 2];
    private int[] starts = new int[MIN_SLOTS / 2];
    private final Slice contents;
    private final Slice candidate = new Slice();
    private int size;

    ElementIndex(Slice contents) {
        this.contents = contents;
    }

    public int size() {
        return size;
    }

    public void clear() {
        if (slots.length > MIN_SLOTS && slots.length > 16L * size) {
            slots = new int[MIN_SLOTS];
        } else {
            Arrays.fill(slots, 0);
        }
        contents.clear();
        size = 0;
    }

    /** Returns the element's number, which for a new one is the size before the call. */
    public int add(Slice bytes) {
        long word = wordOf(bytes);
        int found = probe(word, bytes.length(), bytes);
        if (found >= 0) {
            return found;
        }
        int number = insert(word, bytes.length(), ~found);
        contents.append(bytes);
        return number;
    }

    public int add(long word) {
        return add(word, 0);
    }

    public int addNull() {
        return add(0, NULL_LENGTH);
    }

    private int add(long word, int length) {
        int found = probe(word, length, candidate);
        return found >= 0 ? found : insert(word, length, ~found);
    }

    /** Returns the element's number, or a negative one if it is absent. */
    public int find(Slice bytes) {
        return probe(wordOf(bytes), bytes.length(), bytes);
    }

    public int find(long word) {
        return probe(word, 0, candidate);
    }

    public int findNull() {
        return probe(0, NULL_LENGTH, candidate);
    }

    public boolean isNull(int number) {
        return lengths[number] == NULL_LENGTH;
    }

    public long word(int number) {
        return words[number];
    }

    public Slice bytes(int number, Slice result) {
        return result.set(contents, starts[number], lengths[number]);
    }

    private static long wordOf(Slice bytes) {
        return bytes.length() <= Long.BYTES ? bytes.wordAt(0) : bytes.hashCode();
    }

    /** Returns the element's number, or the complement of the free slot where it belongs. */
    private int probe(long word, int length, Slice bytes) {
        int mask = slots.length - 1;
        for (int at = hash(word, length) & mask; ; at = (at + 1) & mask) {
            int number = slots[at] - 1;
            if (number < 0) {
                return ~at;
            }
            if (words[number] == word
                    && lengths[number] == length
                    && (length <= Long.BYTES || bytes(number, candidate).sameBytes(bytes))) {
                return number;
            }
        }
    }

    private static int hash(long word, int length) {
        return Hashing.finish(Hashing.combine(length, word));
    }

    private int insert(long word, int length, int slot) {
        words[size] = word;
        lengths[size] = length;
        starts[size] = contents.length();
        slots[slot] = ++size;
        if (2 * size == slots.length) {
            grow();
        }
        return size - 1;
    }

    private void grow() {
        if (words.length == size) {
            words = Arrays.copyOf(words, 2 * size);
            lengths = Arrays.copyOf(lengths, 2 * size);
            starts = Arrays.copyOf(starts, 2 * size);
        }
        slots = new int[2 * slots.length];
        int mask = slots.length - 1;
        for (int number = 0; number < size; number++) {
            int at = hash(words[number], lengths[number]) & mask;
            while (slots[at] != 0) {
                at = (at + 1) & mask;
            }
            slots[at] = number + 1;
        }
    }
}
