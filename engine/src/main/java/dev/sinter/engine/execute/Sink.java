package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where rows go in one run: an operator's stages, one for each driver, and the sink that those feed in turn. It may take
 * the rows of several pipelines, one after another, as it does after a union.
 */
public final class Sink {
    /** Stops the work for a sink that wants no more rows. It is no failure. */
    private static final class Satisfied extends RuntimeException {
        private static final long serialVersionUID = 1;

        Satisfied() {
            super(null, null, false, false);
        }
    }

    private final Agenda agenda;
    private final @Nullable Sink next;
    private final Cancellation cancellation;
    private final Function<Sink, ? extends Stage> newStage;
    private final int firstPartition;
    private final List<Stage> stages = new ArrayList<>();
    private boolean makesDriversWait;
    private int morsels;

    Sink(Agenda agenda, @Nullable Sink next, Cancellation cancellation, Function<Sink, ? extends Stage> newStage) {
        this.agenda = agenda;
        this.next = next;
        this.cancellation = cancellation;
        this.newStage = newStage;
        this.firstPartition = agenda.firstPartition();
        this.makesDriversWait = next != null && next.makesDriversWait;
    }

    /** Returns a sink whose stages feed this one. */
    public Sink behind(Function<Sink, ? extends Stage> stage) {
        return new Sink(agenda, this, cancellation, stage);
    }

    /** Returns a sink of pages that passes them to this one in the order of the input, from one driver at a time. */
    public Sink inOrder() {
        Sink ordering = behind(new Turnstile(agenda)::newStage);
        ordering.makesDriversWait = true;
        return ordering;
    }

    /** As {@link #behind}, for stages that may {@link #satisfy} their sink. */
    Sink behindSatisfiable(Function<Sink, ? extends Stage> stage) {
        return new Sink(agenda, this, cancellation.newChild(), stage);
    }

    /** Stops all work that would only lead to more rows for this sink. */
    void satisfy() {
        cancellation.cancel(new Satisfied());
        agenda.scheduler().wakeDrivers();
    }

    public boolean isSatisfied() {
        return cancellation.reason() instanceof Satisfied;
    }

    public Run run() {
        return agenda.run();
    }

    /** Returns the flag that stops this sink's stages. */
    public Cancellation cancellation() {
        return cancellation;
    }

    int firstPartition() {
        return firstPartition;
    }

    boolean makesDriversWait() {
        return makesDriversWait;
    }

    @Nullable
    Sink next() {
        return next;
    }

    /** Returns the stage of a driver. They are numbered in the order in which they first ask. */
    Stage stage(int driver) {
        if (driver == stages.size()) {
            stages.add(newStage.apply(this));
        }
        return stages.get(driver);
    }

    int nextMorsel() {
        return morsels++;
    }
}
