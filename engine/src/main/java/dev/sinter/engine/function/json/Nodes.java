package dev.sinter.engine.function.json;

import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;

/**
 * The values that were read from one text, in memory that serves the next text too. A value is known by its node, a
 * number. A struct or an array has the nodes of its parts as children; a map has its keys and values in turn.
 */
public final class Nodes {
    static final int NULL = -1;

    private final Slice text = new Slice();
    private final IntList pending = new IntList();
    private long[] words = new long[16];
    private int size;

    Nodes() {}

    void clear() {
        clearNodes();
        text.clear();
    }

    /** Forgets the nodes, and keeps the bytes of their strings. */
    void clearNodes() {
        size = 0;
        pending.clear();
    }

    int add(long word) {
        if (size == words.length) {
            words = Arrays.copyOf(words, Limits.checkBytes(2L * size * Long.BYTES) / Long.BYTES);
        }
        words[size] = word;
        return size++;
    }

    /** Returns the bytes of all strings so far. A string is appended to them, and then {@linkplain #addText added}. */
    Slice text() {
        return text;
    }

    int addText(int start) {
        return add((long) start << Integer.SIZE | (text.length() - start));
    }

    /** Adds a copy of a string or a binary. */
    int addBytes(Slice bytes) {
        int start = text.length();
        text.append(bytes);
        return addText(start);
    }

    /** Adds a struct whose fields are null until they are {@linkplain #setChild set}. */
    int addStruct(int fields) {
        int node = add(fields);
        for (int i = 0; i < fields; i++) {
            add(NULL);
        }
        return node;
    }

    void setChild(int node, int index, int child) {
        words[node + 1 + index] = child;
    }

    /** Starts an array or a map, whose children are {@linkplain #push pushed} until it is {@linkplain #close closed}. */
    int open() {
        return pending.size();
    }

    void push(int child) {
        pending.add(child);
    }

    int close(int opened) {
        int node = add(pending.size() - opened);
        for (int i = opened; i < pending.size(); i++) {
            add(pending.get(i));
        }
        pending.truncate(opened);
        return node;
    }

    /** Returns the bits of a number, or the count of a container's children. */
    public long word(int node) {
        return words[node];
    }

    public int child(int node, int index) {
        return (int) words[node + 1 + index];
    }

    public Slice bytes(int node, Slice result) {
        return result.set(text, (int) (words[node] >>> Integer.SIZE), (int) words[node]);
    }

    public Int128 wide(int node, Int128 result) {
        return result.set(words[node], words[node + 1]);
    }
}
