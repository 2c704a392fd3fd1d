package dev.sinter.benchmarks;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** Times the runs of a piece of work. */
final class Stopwatch {
    private static final int STEADY_RUNS = 3;

    private Stopwatch() {}

    /** Returns the milliseconds of each run. The work is given the run's number. */
    static double[] time(int runs, IntConsumer work) {
        double[] millis = new double[runs];
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            work.accept(run);
            millis[run] = (System.nanoTime() - start) / 1e6;
        }
        return millis;
    }

    /** Returns the time of a query once it is warm. */
    static double steady(double[] times) {
        return medianOfLast(STEADY_RUNS, times);
    }

    /** Returns the median of the last times, for which the earlier runs were the warm-up. */
    static double medianOfLast(int count, double[] times) {
        double[] last = Arrays.stream(times)
                .skip(Math.max(0, times.length - count))
                .sorted()
                .toArray();
        return last[last.length / 2];
    }
}
