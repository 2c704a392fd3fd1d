package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.runtime.Hashing;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;

/**
 * The rows of a join's build side, chained by their keys from an array of buckets. Integer keys that lie close together
 * index that array directly, which keeps their order in memory; others are hashed. Any number of threads may search it.
 */
public final class JoinTable {
    /**
     * What is known of the keys that are not null.
     *
     * @param at where the key's slot is in a row
     */
    record Keys(int at, boolean areLongs, long count, long least, long greatest) {}

    private static final VarHandle BUCKETS = MethodHandles.arrayElementVarHandle(int[].class);
    private static final int MOST_BUCKETS = 1 << 30;
    private static final int MOST_DIRECT_BUCKETS_FOR_A_KEY = 8;

    /** Atomic updates cost about as much as a second thread gains. */
    private static final int FEWEST_INDEXING_THREADS = 3;

    private static final int CHUNKS_FOR_A_THREAD = 8;

    private final List<Chunk> chunks;
    private final Keys keys;
    private final boolean direct;
    private final byte[][] memory;
    private final LongConsumer reserve;
    private int[] buckets;

    JoinTable(Run run, List<Chunk> chunks, Keys keys, LongConsumer reserve) {
        this.chunks = new ArrayList<>(chunks);
        this.memory = chunks.stream().map(chunk -> chunk.bytes).toArray(byte[][]::new);
        this.reserve = reserve;
        this.keys = keys;
        long span = keys.greatest() - keys.least();
        this.direct = keys.areLongs()
                && span >= 0
                && span < Math.min(MOST_BUCKETS, keys.count() * MOST_DIRECT_BUCKETS_FOR_A_KEY);
        int size = (int) (direct ? span + 1 : Math.min(MOST_BUCKETS, 4 * Long.highestOneBit(keys.count() | 1)));
        reserve.accept((long) size * Integer.BYTES);
        this.buckets = new int[size];
        Arrays.fill(buckets, Chunk.NONE);
        indexAll(run);
    }

    /** Rows go in from the last, so that a chain that one thread made lists them in their order. */
    private void indexAll(Run run) {
        int threads = Math.min(run.threads(), chunks.size() / CHUNKS_FOR_A_THREAD);
        boolean shared = threads >= FEWEST_INDEXING_THREADS && buckets.length > threads;
        AtomicInteger remaining = new AtomicInteger(chunks.size());
        run.inParallel(shared ? threads : 1, () -> {
            for (int number = remaining.decrementAndGet(); number >= 0; number = remaining.decrementAndGet()) {
                run.check();
                index(number, shared);
            }
        });
    }

    private void index(int number, boolean shared) {
        byte[] bytes = chunks.get(number).bytes;
        Slice holder = new Slice();
        int start = chunks.get(number).lastKeyed;
        while (start != Chunk.NONE) {
            int before = Chunk.link(bytes, start);
            int bucket = keys.areLongs()
                    ? bucketOf(Chunk.word(bytes, start, keys.at()))
                    : bucketOf(Rows.part(Chunk.row(bytes, start, holder), keys.at(), 0, holder));
            int address = Chunk.address(number, start);
            if (shared) {
                Chunk.setLink(bytes, start, (int) BUCKETS.getAndSet(buckets, bucket, address));
            } else {
                Chunk.setLink(bytes, start, buckets[bucket]);
                buckets[bucket] = address;
            }
            start = before;
        }
    }

    private int bucketOf(long key) {
        return direct ? (int) (key - keys.least()) : Hashing.finish(Hashing.combine(0, key)) & (buckets.length - 1);
    }

    private int bucketOf(Slice key) {
        return key.hashCode() & (buckets.length - 1);
    }

    /** Returns the address at which the chain starts that holds all the rows with a key, and perhaps others. */
    int first(long key) {
        return key < keys.least() || key > keys.greatest() ? Chunk.NONE : buckets[bucketOf(key)];
    }

    int first(Slice key) {
        return buckets[bucketOf(key)];
    }

    /** Returns whether no row can be a partner. */
    boolean hasNoKeys() {
        return keys.count() == 0;
    }

    /** Returns a cursor for one thread, which calls {@code check} now and then. */
    JoinCursor newCursor(Runnable check) {
        return new JoinCursor(this, memory, keys.at(), check);
    }

    /** Returns the rows that have found a partner, or else those that have not. All probing must have ended. */
    PageStream rows(boolean marked) {
        Iterator<Chunk> remaining = chunks.iterator();
        return () -> remaining.hasNext() ? select(remaining.next(), marked) : null;
    }

    /** Gives the memory back, once nothing will search the table again. Whoever holds a cursor holds none of it. */
    synchronized void release() {
        reserve.accept(-(chunks.stream().mapToLong(chunk -> chunk.bytes.length).sum()
                + (long) buckets.length * Integer.BYTES));
        chunks.clear();
        Arrays.fill(memory, new byte[0]);
        buckets = new int[0];
    }

    private static Page select(Chunk chunk, boolean marked) {
        byte[] selected = new byte[chunk.end];
        int[] bounds = new int[Math.min(chunk.end, Chunk.FULL_BYTES) / Chunk.HEADER + 1];
        Slice row = new Slice();
        int size = 0;
        for (int start = 0; start < chunk.end; start += Chunk.HEADER + row.length()) {
            Chunk.row(chunk.bytes, start, row);
            if (Chunk.isMarked(chunk.bytes, start) == marked) {
                System.arraycopy(chunk.bytes, row.offset(), selected, bounds[size], row.length());
                bounds[size + 1] = bounds[size] + row.length();
                size++;
            }
        }
        return new Page(selected, bounds, 0, size);
    }
}
