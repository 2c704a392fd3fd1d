package dev.sinter.format.parquet.write;

/**
 * The entries that every leaf below a column gets from the path down to it. An entry leads to a position in the column's
 * vector, or has {@link #ENDED} at a null or an empty collection above.
 */
final class Entries {
    static final int ENDED = -1;

    int count;
    boolean anyEnded;
    int[] positions = {};

    /** The definition level of an entry that has ended. It means nothing for the others. */
    int[] definitions = {};

    int[] repetitions = {};

    /** Forgets all entries, and makes room for this many. */
    void reset(long capacity) {
        if (positions.length < capacity) {
            positions = new int[Math.toIntExact(capacity + capacity / 8)];
            definitions = new int[positions.length];
            repetitions = new int[positions.length];
        }
        count = 0;
        anyEnded = false;
    }

    void add(int position, int repetition) {
        positions[count] = position;
        repetitions[count++] = repetition;
    }

    void addEnded(int repetition, int definition) {
        definitions[count] = definition;
        add(ENDED, repetition);
        anyEnded = true;
    }
}
