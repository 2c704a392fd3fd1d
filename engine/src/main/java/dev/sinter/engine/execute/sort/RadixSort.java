package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.Run;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongConsumer;

/**
 * A stable sort of addresses by their records' keys, from the most significant bits down. It works on one word of each
 * key at a time, kept in an array, and goes back to the records only where those words are equal.
 */
final class RadixSort {
    private static final int MOST_FOR_INSERTION = 32;
    private static final int MOST_DIGIT_BITS = 11;
    private static final int LEAST_FOR_THREADS = 1 << 14;
    private static final int TASKS_FOR_EACH_THREAD = 4;
    private static final int ROWS_BETWEEN_CHECKS = 1 << 16;

    /** Addresses whose keys agree before {@code depth}, and whose words are those at that depth. */
    private record Range(int from, int to, int depth) {}

    private final Run run;
    private final Records records;
    private final long[] addresses;
    private final long[] words;
    private final long[] movedAddresses;
    private final long[] movedWords;

    private RadixSort(Run run, Records records, long[] addresses, int size) {
        this.run = run;
        this.records = records;
        this.addresses = addresses;
        this.words = new long[size];
        this.movedAddresses = new long[size];
        this.movedWords = new long[size];
    }

    /** Sorts the first {@code size} addresses. */
    static void sort(Run run, int threads, Records records, long[] addresses, int size, LongConsumer reserve) {
        long scratch = 3L * Long.BYTES * size;
        reserve.accept(scratch);
        new RadixSort(run, records, addresses, size).sort(size < LEAST_FOR_THREADS ? 1 : threads);
        reserve.accept(-scratch);
    }

    private void sort(int threads) {
        Sorter first = new Sorter();
        first.descend(0, words.length, 0);
        if (threads == 1) {
            first.work(0);
            return;
        }
        Queue<Range> tasks = new ConcurrentLinkedQueue<>(first.work(words.length / threads / TASKS_FOR_EACH_THREAD));
        run.inParallel(threads, () -> {
            Sorter sorter = new Sorter();
            for (Range task = tasks.poll(); task != null; task = tasks.poll()) {
                sorter.pending.push(task);
                sorter.work(0);
            }
        });
    }

    /** One thread's share of the work. Its stack is explicit, as keys may be of any length. */
    private final class Sorter {
        private final Deque<Range> pending = new ArrayDeque<>();
        private final int[] ends = new int[1 << MOST_DIGIT_BITS];
        private long sinceCheck;

        /** Divides the pending ranges until all are sorted or of at most this size, and returns the latter. */
        List<Range> work(int mostLeft) {
            List<Range> left = new ArrayList<>();
            for (Range range = pending.poll(); range != null; range = pending.poll()) {
                sinceCheck += range.to - range.from;
                if (sinceCheck > ROWS_BETWEEN_CHECKS) {
                    sinceCheck = 0;
                    run.check();
                }
                if (range.to - range.from <= mostLeft) {
                    left.add(range);
                } else {
                    divide(range.from, range.to, range.depth);
                }
            }
            return left;
        }

        /** Goes on to the words at {@code depth} of keys that agree before it. If one key ends there, all do. */
        void descend(int from, int to, int depth) {
            if (to - from > 1 && records.keyLength(addresses[from]) > depth) {
                for (int i = from; i < to; i++) {
                    words[i] = records.keyWord(addresses[i], depth);
                }
                pending.push(new Range(from, to, depth));
            }
        }

        private void divide(int from, int to, int depth) {
            if (to - from <= MOST_FOR_INSERTION) {
                insert(from, to, depth);
                return;
            }
            long differing = 0;
            for (int i = from + 1; i < to; i++) {
                differing |= words[i] ^ words[from];
            }
            if (differing == 0) {
                descend(from, to, depth + Long.BYTES);
                return;
            }
            int bits = Math.min(MOST_DIGIT_BITS, Integer.SIZE - 2 - Integer.numberOfLeadingZeros(to - from));
            distribute(from, to, Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(differing) - bits), (1 << bits) - 1);
            for (int digit = 0, start = from; start < to; start = ends[digit++]) {
                if (ends[digit] - start > MOST_FOR_INSERTION) {
                    pending.push(new Range(start, ends[digit], depth));
                } else if (ends[digit] - start > 1) {
                    insert(start, ends[digit], depth);
                }
            }
        }

        /** Orders a range by one digit of its words, and leaves in {@code ends} where each digit's rows end. */
        private void distribute(int from, int to, int shift, int mask) {
            Arrays.fill(ends, 0, mask + 1, 0);
            for (int i = from; i < to; i++) {
                ends[(int) (words[i] >>> shift) & mask]++;
            }
            for (int digit = 0, start = from; digit <= mask; digit++) {
                int count = ends[digit];
                ends[digit] = start;
                start += count;
            }
            for (int i = from; i < to; i++) {
                int target = ends[(int) (words[i] >>> shift) & mask]++;
                movedWords[target] = words[i];
                movedAddresses[target] = addresses[i];
            }
            System.arraycopy(movedWords, from, words, from, to - from);
            System.arraycopy(movedAddresses, from, addresses, from, to - from);
        }

        private void insert(int from, int to, int depth) {
            for (int next = from + 1; next < to; next++) {
                long word = words[next];
                long address = addresses[next];
                int at = next;
                for (; at > from && Long.compareUnsigned(words[at - 1], word) > 0; at--) {
                    words[at] = words[at - 1];
                    addresses[at] = addresses[at - 1];
                }
                words[at] = word;
                addresses[at] = address;
            }
            int start = from;
            for (int end = from + 1; end <= to; end++) {
                if (end == to || words[end] != words[start]) {
                    descend(start, end, depth + Long.BYTES);
                    start = end;
                }
            }
        }
    }
}
