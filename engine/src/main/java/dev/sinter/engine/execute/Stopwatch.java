package dev.sinter.engine.execute;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Counts the rows of the operators that are fused into one loop, and divides the loop's time among them. Generated code
 * says which operator it is in. Reading the clock at each change would cost more than most operators do, so each batch is
 * timed whole, and shared out by a sample of the stretches within it. It serves one thread.
 */
public final class Stopwatch {
    private static final int MEAN_STRETCHES_BETWEEN_SAMPLES = 32;

    private final Meter[] meters;
    private final long[] rows;
    private final long[] sampled;
    private final SplittableRandom random = new SplittableRandom(0);
    private long clockNanos = Long.MAX_VALUE;
    private int current;
    private int countdown = 1;
    private boolean timing;
    private long since;
    private long batchStart;

    /** Creates a stopwatch for the operators of a loop, which are numbered by their place in a list. */
    public Stopwatch(Run run, List<Meter.Key> operators) {
        this.meters = operators.stream().map(run::meter).toArray(Meter[]::new);
        this.rows = new long[meters.length];
        this.sampled = new long[meters.length];
        Arrays.fill(sampled, 1);
    }

    public void startBatch() {
        timing = false;
        batchStart = System.nanoTime();
    }

    /** Notes that one operator hands a row to another. */
    public void handOver(int from, int to) {
        rows[from]++;
        enter(to);
    }

    public void enter(int operator) {
        if (--countdown <= 0) {
            sample();
        }
        current = operator;
    }

    private void sample() {
        if (timing) {
            sampled[current] += Math.max(0, System.nanoTime() - since - clockNanos);
            countdown = 1 + random.nextInt(2 * MEAN_STRETCHES_BETWEEN_SAMPLES);
        } else {
            long before = System.nanoTime();
            since = System.nanoTime();
            clockNanos = Math.min(clockNanos, since - before);
        }
        timing = !timing;
    }

    public void endBatch() {
        long elapsed = System.nanoTime() - batchStart;
        double total = (double) Arrays.stream(sampled).sum();
        for (int i = 0; i < meters.length; i++) {
            meters[i].addRows(rows[i]);
            meters[i].addNanos((long) ((double) elapsed * (double) sampled[i] / total));
            rows[i] = 0;
            // Earlier batches count for less and less, as they may have run before the JIT compiled the loop.
            sampled[i] = (sampled[i] + 1) / 2;
        }
    }
}
