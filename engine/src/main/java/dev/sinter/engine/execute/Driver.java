package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Throwables;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes morsels through the stages of a pipeline, a step at a time. It keeps its place in fields and not on a stack, so
 * it can pause after any step, and any thread can go on with it.
 *
 * <p>A failure keeps its place among the rows: the later stages first pass on what they hold. If a limit among them is
 * satisfied by then, the failure lies beyond the rows that were wanted, and is dropped.
 */
final class Driver {
    private final Pipeline pipeline;
    private Stage[] stages = {};
    private long index = -1;
    private @Nullable Morsel morsel;

    /** The stage that is to be pulled from. Beneath {@link #floor}, it is the morsel's turn, or the next stage's to end. */
    private int level;

    private int floor;
    private boolean reading;
    private @Nullable BooleanSupplier awaited;
    private @Nullable Throwable failure;
    private int failedLevel;

    Driver(Pipeline pipeline) {
        this.pipeline = pipeline;
    }

    /** Works until the pipeline has no more for it, in which case it returns true, or until it waits or should yield. */
    boolean proceed(Cancellation cancellation, BooleanSupplier shouldYield) {
        awaited = null;
        do {
            cancellation.check();
            if (failure != null && index < 0) {
                throw Throwables.rethrow(failure);
            }
            if (index < 0 && !takeMorsel()) {
                return true;
            }
            try {
                step();
            } catch (Throwable thrown) {
                fail(thrown);
            }
        } while (awaited == null && !shouldYield.getAsBoolean());
        return false;
    }

    boolean isBlocked() {
        return awaited != null && !awaited.getAsBoolean();
    }

    private boolean takeMorsel() {
        index = pipeline.take(this);
        if (index >= 0) {
            stages = pipeline.stagesOf(this);
            reading = true;
            floor = 0;
            level = -1;
        }
        return index >= 0;
    }

    private void step() {
        if (level >= floor) {
            pull();
        } else if (reading) {
            read();
        } else {
            end(floor + 1);
        }
    }

    private void read() {
        pipeline.sink(0).cancellation().check();
        if (morsel == null) {
            morsel = pipeline.open(index);
        }
        Batch batch = morsel.next();
        if (batch != null) {
            push(batch);
        } else {
            close();
            end(0);
        }
    }

    private void pull() {
        Batch batch = stages[level].pull();
        if (batch != null) {
            push(batch);
            return;
        }
        awaited = stages[level].awaited();
        if (awaited == null) {
            level--;
        }
    }

    private void push(Batch batch) {
        Stage stage = stages[++level];
        stage.push(batch);
        if (stage instanceof Collector collector) {
            collector.spillIfAsked(pipeline.sink(level).run().pool());
        }
    }

    private void end(int next) {
        reading = false;
        if (pipeline.sink(failedLevel).isSatisfied()) {
            failure = null;
        }
        if (next == stages.length) {
            index = -1;
        } else {
            floor = next;
            level = next;
            stages[next].endMorsel(failure != null);
        }
    }

    private void fail(Throwable thrown) {
        failure = thrown;
        failedLevel = Math.max(0, level);
        floor = level--;
        reading = false;
        abandon();
    }

    private void close() {
        Morsel open = morsel;
        morsel = null;
        if (open != null) {
            open.close();
        }
    }

    /** Lets go of a morsel that will not be read to its end. */
    void abandon() {
        try {
            close();
        } catch (Throwable secondary) {
            // What ended the reading is the one to report.
        }
    }
}
