package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Throwables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * What is left to do for a plan, as a list of steps. A step starts a pipeline, or merges what one has collected, and may
 * put further steps before the remaining ones. So the graph of pipelines unfolds in the order of their dependencies, and
 * can depend on the data, as the passes of a spilled join do. The thread that waits for the result takes the steps.
 */
public final class Agenda implements Tasks {
    private final Run run;
    private final int threads;
    private final Cancellation cancellation;
    private final Scheduler scheduler;
    private final Deque<Runnable> steps = new ArrayDeque<>();

    /** What the present step has added, in its order. */
    private final Deque<Runnable> added = new ArrayDeque<>();

    /** The collectors of the operators whose input has not ended, from the outermost. */
    private final Deque<List<? extends Collector>> collecting = new ArrayDeque<>();

    private int firstPartition;

    Agenda(Run run, int threads) {
        this.run = run;
        this.threads = threads;
        this.cancellation = run.cancellation().newChild();
        this.scheduler = new Scheduler(run, cancellation, threads);
    }

    /** Gives all rows in any order, perhaps on several threads. Each consumer gets pages from one at a time. */
    public static void forEachPage(Run run, RowSource rows, Supplier<Consumer<Page>> consumers) {
        Agenda agenda = new Agenda(run, run.threads());
        agenda.produce(rows, agenda.newSink(sink -> {
            Consumer<Page> consumer = consumers.get();
            return batch -> consumer.accept((Page) batch);
        }));
        agenda.advanceUntil(() -> false);
    }

    public Run run() {
        return run;
    }

    /** Adds a step, after those that the present one has added so far. */
    public void then(Runnable step) {
        added.add(step);
    }

    /** Adds the steps that take an operator's rows into a sink, unless that wants no more by then. */
    public void produce(RowSource source, Sink sink) {
        then(() -> {
            if (!sink.isSatisfied()) {
                source.produce(this, sink);
            }
        });
    }

    /** Adds the pipeline from a source to a sink. */
    public void addPipeline(MorselSource source, Sink sink) {
        then(() -> {
            makeRoom();
            scheduler.start(new Pipeline(source, sink));
        });
    }

    /** Collectors are asked to spill only after a batch, and the next may not come for those that are open now. */
    private void makeRoom() {
        for (Iterator<List<? extends Collector>> open = collecting.iterator();
                run.pool().isNearlyFull() && open.hasNext(); ) {
            List<? extends Collector> collectors = open.next();
            if (collectors.stream().mapToLong(Collector::revocableBytes).sum()
                    > run.pool().threadShare()) {
                collectors.forEach(Collector::spill);
            }
        }
    }

    /** Has the open collectors spill, if they hold enough for that to help. None may be within a batch. */
    void spill() {
        collecting.stream()
                .flatMap(List::stream)
                .filter(collector -> collector.revocableBytes() > run.pool().threadShare() / 8)
                .forEach(Collector::spill);
    }

    /** Adds the steps of an operator that keeps rows: drivers fill a collector each, and then one step merges them. */
    public <C extends Collector> void collect(
            RowSource input, Function<Sink, C> newCollector, Consumer<List<C>> merge) {
        List<C> collectors = new ArrayList<>();
        then(() -> collecting.addLast(collectors));
        produce(input, newSink(sink -> {
            C collector = newCollector.apply(sink);
            collectors.add(collector);
            return collector;
        }));
        then(() -> {
            collecting.removeLast();
            merge.accept(collectors);
        });
    }

    /** Returns a sink that ends a pipeline. */
    public Sink newSink(Function<Sink, ? extends Stage> newStage) {
        return new Sink(this, null, cancellation, newStage);
    }

    @Override
    public int threads() {
        return threads;
    }

    /** Does tasks within the present step. */
    @Override
    public void forEach(int count, IntConsumer task) {
        if (count == 1) {
            task.accept(0);
            return;
        }
        MorselSource tasks = new MorselSource(count, index -> {
            task.accept((int) index);
            return () -> null;
        });
        scheduler.start(new Pipeline(tasks, newSink(sink -> batch -> {})));
        scheduler.await(() -> false);
    }

    @Override
    public void check() {
        cancellation.check();
    }

    /** Has the sinks that are made from now on count their partitions, and so their random seeds, from further on. */
    public void shiftPartitions(int count) {
        firstPartition += count;
    }

    int firstPartition() {
        return firstPartition;
    }

    Scheduler scheduler() {
        return scheduler;
    }

    /** Works until a condition holds, which it returns, or nothing is left. It throws only once no thread is at work. */
    boolean advanceUntil(BooleanSupplier condition) {
        try {
            while (!scheduler.await(condition)) {
                check();
                while (!added.isEmpty()) {
                    steps.addFirst(added.removeLast());
                }
                if (steps.isEmpty()) {
                    return false;
                }
                steps.removeFirst().run();
            }
            return true;
        } catch (Throwable failure) {
            throw Throwables.rethrow(stop(failure));
        }
    }

    /** Drops the remaining work, and returns the first reason for that. */
    Throwable stop(Throwable reason) {
        cancellation.cancel(reason);
        scheduler.close();
        steps.clear();
        added.clear();
        collecting.clear();
        return Objects.requireNonNull(cancellation.reason());
    }
}
