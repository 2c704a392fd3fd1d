package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.Words;
import java.util.Arrays;

/** Byte strings that are ranges of other arrays, laid out as a vector has them. */
public final class Slices {
    private byte[][] arrays = {};
    private int[] starts = {};
    private int[] lengths = {};

    /** The first {@code sharedEnd} entries of {@code arrays} are this one. Storing references costs more than ints. */
    private byte[] shared = {};

    private int sharedEnd;

    /** Holds the values that do not lie whole in their page. */
    private byte[] arena = {};

    private int arenaEnd;

    public Slices() {}

    /** Forgets all values, and makes room for exactly this many. */
    public void allocate(int capacity) {
        arrays = new byte[capacity][];
        starts = new int[capacity];
        lengths = new int[capacity];
        sharedEnd = 0;
    }

    public byte[][] arrays() {
        return arrays;
    }

    public int[] starts() {
        return starts;
    }

    public int[] lengths() {
        return lengths;
    }

    /** Says which array some values lie in. A batch is given in order, from position 0. */
    public void pointAt(byte[] array, int offset, int count) {
        int end = offset + count;
        if (offset == 0 && array != shared) {
            shared = array;
            sharedEnd = 0;
        }
        if (array != shared || offset > sharedEnd) {
            Arrays.fill(arrays, offset, end, array);
            sharedEnd = Math.min(sharedEnd, offset);
        } else if (end > sharedEnd) {
            Arrays.fill(arrays, sharedEnd, end, array);
            sharedEnd = end;
        }
    }

    /** Points some values at {@code size} bytes of the arena, and returns where those start. */
    int pointAtArena(int size, int offset, int count) {
        if (offset == 0) {
            arenaEnd = 0;
        }
        if (size > arena.length - Words.PADDING - arenaEnd) {
            // The earlier values of the batch keep the old array.
            arena = new byte[size + Math.min(arenaEnd, 1 << 24) + size / 8 + Words.PADDING];
            arenaEnd = 0;
        }
        pointAt(arena, offset, count);
        arenaEnd += size;
        return arenaEnd - size;
    }

    /** Moves the first {@code values} values, so that each slot has the one that {@code sources} names. */
    public void spread(int[] sources, int slots, int values) {
        for (int slot = slots - 1; slot >= 0; slot--) {
            int source = sources[slot];
            starts[slot] = starts[source];
            lengths[slot] = lengths[source];
        }
        if (values <= sharedEnd) {
            pointAt(shared, values, slots - values);
        } else {
            for (int slot = slots - 1; slot >= sharedEnd; slot--) {
                arrays[slot] = arrays[sources[slot]];
            }
        }
    }
}
