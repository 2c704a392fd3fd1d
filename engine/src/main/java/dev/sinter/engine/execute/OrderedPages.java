package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Throwables;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Runs a pipeline on several threads and gives its rows in the order of its input. Each morsel's pages wait in a lane of
 * their own; the reader drains the oldest lane, and workers that get too far ahead of it are held back.
 */
final class OrderedPages implements PageStream {
    private static final int MOST_WAITING_BYTES = 16 << 20;
    private static final int MOST_WAITING_IN_OLDEST = 1 << 20;
    private static final int MOST_LANES = 1024;

    private static final class Lane {
        final Deque<Page> pages = new ArrayDeque<>();
        long bytes;
        boolean ended;

        @Nullable
        Throwable failure;
    }

    private final Run run;
    private final Feed feed;
    private final GeneratedClass generated;
    /** The monitor for all that follows. It is the run's, so that cancelling wakes whoever waits. */
    private final Object lock;

    private final Deque<Lane> lanes = new ArrayDeque<>();
    private long waitingBytes;
    /** The workers that have not said that they are done. One that fails outside a lane stops the run instead. */
    private int workers;

    private int morselsTaken;
    private boolean exhausted;

    /** Starts the work. The morsels are numbered from {@code firstMorsel}. */
    OrderedPages(Run parent, Pipeline pipeline, int firstMorsel) {
        this.morselsTaken = firstMorsel;
        this.run = parent.newBranch();
        this.lock = run.monitor();
        this.generated = pipeline.generated();
        this.feed = pipeline.open(run);
        int count = (int) Math.min(run.threads(), feed.parallelism());
        workers = count;
        for (int i = 0; i < count; i++) {
            run.fork(this::work);
        }
    }

    private void work() {
        Lane[] current = new Lane[1];
        Worker worker = new Worker(run, generated);
        worker.writePagesTo(page -> offer(current[0], page.copy()));
        do {
            current[0] = new Lane();
        } while (workOnNextMorsel(worker, current[0]));
        synchronized (lock) {
            workers--;
            lock.notifyAll();
        }
    }

    /** A failure goes into the lane, and so keeps its place among the rows, only once the reader can find the lane. */
    private boolean workOnNextMorsel(Worker worker, Lane lane) {
        Feed.Morsel morsel;
        int index;
        synchronized (feed) {
            boolean wanted = openLane(lane);
            try {
                morsel = wanted ? feed.next() : null;
            } catch (Throwable failure) {
                return endLane(lane, false, failure);
            }
            index = morselsTaken++;
        }
        try {
            if (morsel != null) {
                worker.consume(morsel, index);
            }
        } catch (Throwable failure) {
            return endLane(lane, false, failure);
        }
        return endLane(lane, morsel != null, null);
    }

    private boolean openLane(Lane lane) {
        synchronized (lock) {
            run.await(() -> exhausted || lanes.size() < MOST_LANES);
            lanes.add(lane);
            return !exhausted;
        }
    }

    private boolean endLane(Lane lane, boolean more, @Nullable Throwable failure) {
        synchronized (lock) {
            lane.ended = true;
            lane.failure = failure;
            exhausted |= !more;
            lock.notifyAll();
            return more;
        }
    }

    private void offer(Lane lane, Page page) {
        synchronized (lock) {
            lane.pages.add(page);
            lane.bytes += weight(page);
            waitingBytes += weight(page);
            lock.notifyAll();
            run.await(() -> lane.equals(lanes.peek())
                    ? lane.bytes < MOST_WAITING_IN_OLDEST
                    : waitingBytes < MOST_WAITING_BYTES);
        }
    }

    /** Counts the bounds too, as rows of no columns have no bytes. */
    private static long weight(Page page) {
        return page.sizeInBytes() + (long) Integer.BYTES * page.size() + 64;
    }

    @Override
    public @Nullable Page next() {
        synchronized (lock) {
            while (true) {
                run.await(() -> lanes.isEmpty()
                        ? workers == 0
                        : lanes.element().ended || !lanes.element().pages.isEmpty());
                Lane oldest = lanes.peek();
                if (oldest == null) {
                    return null;
                }
                lock.notifyAll();
                Page page = oldest.pages.poll();
                if (page != null) {
                    oldest.bytes -= weight(page);
                    waitingBytes -= weight(page);
                    return page;
                }
                if (oldest.failure != null) {
                    throw Throwables.rethrow(oldest.failure);
                }
                lanes.remove();
            }
        }
    }

    @Override
    public void close() {
        run.close();
        feed.close();
    }
}
