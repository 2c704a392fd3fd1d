package dev.sinter.engine.runtime;

import java.util.Arrays;

/** Finds the number of a rank in linear time, without sorting. */
final class Quickselect {
    private static final int MAX_TO_SORT = 32;

    private Quickselect() {}

    /** Moves the number of a rank to that index of a range, with none greater before it and none less after it. */
    static void select(long[] numbers, int from, int to, int rank) {
        // Only a run of bad pivots uses the tries up, and sorting bounds the harm.
        for (int tries = 2 * Integer.SIZE; to - from > MAX_TO_SORT && tries > 0; tries--) {
            long pivot = medianOf(numbers[from], numbers[(from + to) >>> 1], numbers[to - 1]);
            int less = moveToFront(numbers, from, to, pivot);
            if (rank < less) {
                to = less;
            } else if (less > from) {
                from = less;
            } else {
                // The pivot is the least, so this takes just its equals.
                from = pivot == Long.MAX_VALUE ? to : moveToFront(numbers, from, to, pivot + 1);
                if (rank < from) {
                    return;
                }
            }
        }
        Arrays.sort(numbers, from, to);
    }

    /** Moves the numbers below a bound to the front, and returns their end. It has no branch to mispredict. */
    private static int moveToFront(long[] numbers, int from, int to, long bound) {
        int end = from;
        for (int i = from; i < to; i++) {
            long number = numbers[i];
            long difference = number - bound;
            numbers[i] = numbers[end];
            numbers[end] = number;
            end += (int) ((difference ^ ((number ^ bound) & (difference ^ number))) >>> 63);
        }
        return end;
    }

    private static long medianOf(long first, long second, long third) {
        return Math.max(Math.min(first, second), Math.min(Math.max(first, second), third));
    }
}
