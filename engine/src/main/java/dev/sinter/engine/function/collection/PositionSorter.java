package dev.sinter.engine.function.collection;

import dev.sinter.engine.runtime.IntList;

/**
 * A stable merge sort of positions, turned inside out: it asks its caller for each comparison. Generated code can so
 * compare inline, with all its variables at hand, and needs no callback.
 */
public final class PositionSorter {
    private IntList source = new IntList();
    private IntList merged = new IntList();
    private int size;
    private int runLength;
    private int left;
    private int leftEnd;
    private int right;
    private int rightEnd;

    public void start(int count) {
        size = count;
        source.clear();
        merged.clear();
        for (int position = 0; position < count; position++) {
            source.add(position);
        }
        runLength = 1;
        startMerge(0);
    }

    private void startMerge(int from) {
        left = from;
        leftEnd = (int) Math.min(size, (long) from + runLength);
        right = leftEnd;
        rightEnd = (int) Math.min(size, (long) leftEnd + runLength);
    }

    /** Works on until two elements must be compared, and returns false if none are left to be. */
    public boolean hasQuestion() {
        while (runLength < size) {
            if (left < leftEnd && right < rightEnd) {
                return true;
            }
            while (left < leftEnd) {
                merged.add(source.get(left++));
            }
            while (right < rightEnd) {
                merged.add(source.get(right++));
            }
            if (rightEnd == size) {
                IntList spare = source;
                source = merged;
                merged = spare;
                merged.clear();
                runLength = (int) Math.min(size, 2L * runLength);
            }
            startMerge(rightEnd == size ? 0 : rightEnd);
        }
        return false;
    }

    public int earlier() {
        return source.get(left);
    }

    public int later() {
        return source.get(right);
    }

    /** Takes the order of {@link #later} against {@link #earlier}. */
    public void answer(int order) {
        merged.add(source.get(order < 0 ? right++ : left++));
    }

    public IntList result() {
        return source;
    }
}
