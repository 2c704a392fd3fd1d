package dev.sinter.engine.execute.window;

/** Some of a batch's positions, among which steps are counted from places that never move back. */
public final class MarkedRows {
    private int[] positions = {};
    private int size;

    /** How many of the positions come before the last place that was stepped from. */
    private int passed;

    public void reset(WindowCursor batch) {
        if (batch.rowCount() > positions.length) {
            batch.reserve().accept((long) Integer.BYTES * (batch.rowCount() - positions.length));
            positions = new int[batch.rowCount()];
        }
        size = 0;
        passed = 0;
    }

    /** Marks a position after all that are marked. */
    public void mark(int position) {
        positions[size++] = position;
    }

    /** Returns the marked position that is so many after a place, or before it if negative; -1 if there is none. */
    public long step(int from, long count) {
        while (passed < size && positions[passed] < from) {
            passed++;
        }
        boolean onMark = passed < size && positions[passed] == from;
        long index = passed + (count < 0 || onMark ? count : count - 1);
        return index >= 0 && index < size ? positions[(int) index] : -1;
    }
}
