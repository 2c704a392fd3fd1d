package dev.sinter.files.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Does slow work for many files at once, on threads that end before the call does. */
final class Parallel<T, R> {
    /** For fewer, starting a thread costs more than it saves. */
    private static final int ITEMS_PER_THREAD = 4;

    private final List<T> items;
    private final Function<T, R> work;
    private final AtomicReferenceArray<R> results;
    private final AtomicReferenceArray<Throwable> failures;
    private final AtomicInteger next = new AtomicInteger();

    private Parallel(List<T> items, Function<T, R> work) {
        this.items = items;
        this.work = work;
        this.results = new AtomicReferenceArray<>(items.size());
        this.failures = new AtomicReferenceArray<>(items.size());
    }

    /** Returns the results in the order of the items, or throws the failure of the first item that has one. */
    static <T, R> List<R> map(List<T> items, int threads, Function<T, R> work) {
        return new Parallel<>(items, work).run(Math.min(threads, items.size() / ITEMS_PER_THREAD));
    }

    private List<R> run(int threads) {
        List<Thread> helpers = new ArrayList<>();
        try {
            while (helpers.size() + 1 < threads) {
                Thread helper = new Thread(this::work, "sinter-files");
                helper.setDaemon(true);
                helper.start();
                helpers.add(helper);
            }
            work();
        } finally {
            next.set(items.size());
            helpers.forEach(Parallel::join);
        }
        return IntStream.range(0, items.size()).mapToObj(this::result).toList();
    }

    private void work() {
        for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            try {
                results.set(i, work.apply(items.get(i)));
            } catch (RuntimeException | Error failure) {
                failures.set(i, failure);
                next.set(items.size());
            }
        }
    }

    private R result(int item) {
        Throwable failure = failures.get(item);
        if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        return Objects.requireNonNull(results.get(item));
    }

    private static void join(Thread helper) {
        boolean interrupted = false;
        while (helper.isAlive()) {
            try {
                helper.join();
            } catch (InterruptedException e) {
                interrupted = true;
                helper.interrupt();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
