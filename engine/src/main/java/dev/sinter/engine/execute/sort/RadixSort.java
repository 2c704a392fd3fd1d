package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.Tasks;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.Heartbeat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * A stable sort of records by their keys, from the most significant bits down. It works on one word of each key at a
 * time, kept in an array, and goes back to the records only where those words are equal. All threads divide the long
 * ranges together, and each then takes short ones by itself.
 */
final class RadixSort {
    /** What the sort takes for each row, of which the sorted rows keep one long. */
    static final int BYTES_FOR_A_ROW = 4 * Long.BYTES;

    private static final int MAX_INSERTION_SORT = 32;
    private static final int MAX_DIGIT_BITS = 11;
    private static final int MIN_FOR_THREADS = 1 << 15;
    private static final int TASKS_FOR_A_THREAD = 8;

    /** Addresses whose keys agree before {@code depth}, and whose words are those at that depth. */
    private record Range(int from, int to, int depth) {
        int size() {
            return to - from;
        }
    }

    /** The bits of the words by which a range is divided. */
    private record Digit(int shift, int mask) {
        static Digit of(long differing, int rows) {
            int bits = Math.min(MAX_DIGIT_BITS, Integer.SIZE - 2 - Integer.numberOfLeadingZeros(rows));
            return new Digit(Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(differing) - bits), (1 << bits) - 1);
        }

        int of(long word) {
            return (int) (word >>> shift) & mask;
        }
    }

    private final Tasks tasks;
    private final ResidentRows rows;
    private final long[] addresses;
    private final long[] words;
    private final long[] movedAddresses;
    private final long[] movedWords;

    private RadixSort(Tasks tasks, List<Stretch> stretches, int size) {
        this.tasks = tasks;
        this.addresses = new long[size];
        this.rows = new ResidentRows(
                stretches.stream().map(stretch -> stretch.page.bytes()).toArray(byte[][]::new), addresses);
        this.words = new long[size];
        this.movedAddresses = new long[size];
        this.movedWords = new long[size];
    }

    /** Sorts the records of some stretches, which are in the order of the input. */
    static ResidentRows sort(List<Stretch> stretches, Tasks tasks) {
        int[] starts = new int[stretches.size() + 1];
        for (int i = 0; i < stretches.size(); i++) {
            starts[i + 1] = starts[i] + stretches.get(i).count;
        }
        int size = starts[stretches.size()];
        RadixSort sort = new RadixSort(tasks, stretches, size);
        sort.inParts(new Range(0, stretches.size(), 0), sort.partsFor(size), (part, from, to) -> {
            for (int i = from; i < to; i++) {
                sort.list(stretches.get(i), i, starts[i]);
            }
        });
        if (size > 1 && sort.rows.keyLength(0) > 0) {
            sort.sort(new Range(0, size, 0));
        }
        return sort.rows;
    }

    private void list(Stretch stretch, int number, int start) {
        byte[] page = stretch.page.bytes();
        for (int i = start, at = stretch.first; i < start + stretch.count; i++, at = RecordPage.after(page, at)) {
            addresses[i] = ResidentRows.address(number, at);
            words[i] = SortRecord.keyLength(page, at) == 0 ? 0 : SortRecord.keyWord(page, at, 0);
        }
    }

    private void sort(Range all) {
        int most = Math.max(MIN_FOR_THREADS, all.size() / partsFor(all.size()));
        Deque<Range> pending = new ArrayDeque<>(List.of(all));
        List<Range> small = new ArrayList<>();
        for (Range range = pending.poll(); range != null; range = pending.poll()) {
            if (range.size() <= most) {
                small.add(range);
            } else {
                divideTogether(range, pending);
            }
        }
        tasks.forEach(small.size(), i -> new Sorter().sort(small.get(i)));
    }

    private int partsFor(int size) {
        return size < MIN_FOR_THREADS || tasks.threads() == 1 ? 1 : TASKS_FOR_A_THREAD * tasks.threads();
    }

    private interface PartTask {
        void run(int part, int from, int to);
    }

    private void inParts(Range range, int parts, PartTask task) {
        tasks.forEach(
                parts,
                part -> task.run(
                        part,
                        range.from + (int) ((long) range.size() * part / parts),
                        range.from + (int) ((long) range.size() * (part + 1) / parts)));
    }

    private void divideTogether(Range range, Deque<Range> pending) {
        int parts = partsFor(range.size());
        long[] differing = new long[parts];
        inParts(range, parts, (part, from, to) -> differing[part] = differingBits(from, to, words[range.from]));
        long bits = Arrays.stream(differing).reduce(0, (left, right) -> left | right);
        if (bits == 0) {
            int depth = range.depth + Long.BYTES;
            if (rows.keyLength(range.from) > depth) {
                inParts(range, parts, (part, from, to) -> loadWords(from, to, depth));
                pending.push(new Range(range.from, range.to, depth));
            }
            return;
        }
        Digit digit = Digit.of(bits, range.size());
        int[][] next = new int[parts][digit.mask + 1];
        inParts(range, parts, (part, from, to) -> count(from, to, digit, next[part]));
        for (int value = 0, end = range.from; value <= digit.mask; value++) {
            int start = end;
            for (int[] ofPart : next) {
                int count = ofPart[value];
                ofPart[value] = end;
                end += count;
            }
            if (end - start > 1) {
                pending.push(new Range(start, end, range.depth));
            }
        }
        inParts(range, parts, (part, from, to) -> move(from, to, digit, next[part]));
        inParts(range, parts, (part, from, to) -> moveBack(from, to));
    }

    private long differingBits(int from, int to, long word) {
        long differing = 0;
        for (int i = from; i < to; i++) {
            differing |= words[i] ^ word;
        }
        return differing;
    }

    private void loadWords(int from, int to, int depth) {
        for (int i = from; i < to; i++) {
            words[i] = rows.keyWord(i, depth);
        }
    }

    private void count(int from, int to, Digit digit, int[] counts) {
        for (int i = from; i < to; i++) {
            counts[digit.of(words[i])]++;
        }
    }

    private void move(int from, int to, Digit digit, int[] next) {
        for (int i = from; i < to; i++) {
            int target = next[digit.of(words[i])]++;
            movedWords[target] = words[i];
            movedAddresses[target] = addresses[i];
        }
    }

    private void moveBack(int from, int to) {
        System.arraycopy(movedWords, from, words, from, to - from);
        System.arraycopy(movedAddresses, from, addresses, from, to - from);
    }

    /** Sorts a range on one thread. Its stack is explicit, as keys may be of any length. */
    private final class Sorter {
        private final Deque<Range> pending = new ArrayDeque<>();
        private final Heartbeat heartbeat = new Heartbeat(tasks::check);
        private int[] ends = {};

        void sort(Range whole) {
            for (Range range = whole; range != null; range = pending.poll()) {
                heartbeat.spend(range.size());
                if (range.size() <= MAX_INSERTION_SORT) {
                    insert(range.from, range.to, range.depth);
                } else {
                    divide(range.from, range.to, range.depth);
                }
            }
        }

        /** Goes on to the words at {@code depth} of keys that agree before it. If one key ends there, all do. */
        private void descend(int from, int to, int depth) {
            if (to - from > 1 && rows.keyLength(from) > depth) {
                loadWords(from, to, depth);
                pending.push(new Range(from, to, depth));
            }
        }

        private void divide(int from, int to, int depth) {
            long differing = differingBits(from, to, words[from]);
            if (differing == 0) {
                descend(from, to, depth + Long.BYTES);
                return;
            }
            distribute(from, to, Digit.of(differing, to - from));
            for (int value = 0, start = from; start < to; start = ends[value++]) {
                if (ends[value] - start > MAX_INSERTION_SORT) {
                    pending.push(new Range(start, ends[value], depth));
                } else if (ends[value] - start > 1) {
                    insert(start, ends[value], depth);
                }
            }
        }

        /** Orders a range by one digit of its words, and leaves in {@code ends} where each value's rows end. */
        private void distribute(int from, int to, Digit digit) {
            if (ends.length <= digit.mask) {
                ends = new int[digit.mask + 1];
            }
            Arrays.fill(ends, 0, digit.mask + 1, 0);
            count(from, to, digit, ends);
            for (int value = 0, start = from; value <= digit.mask; value++) {
                int count = ends[value];
                ends[value] = start;
                start += count;
            }
            move(from, to, digit, ends);
            moveBack(from, to);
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
