package dev.sinter.engine.fragment;

import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Morsel;
import dev.sinter.engine.execute.MorselSource;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageBuilder;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Sink;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.spi.fragment.FragmentTask;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows that a task hands over for one input, as one morsel. */
public record TaskRows(int input) implements RowSource {
    /** The key under which a run finds its task. */
    public static final Environment.Key<FragmentTask> TASK = new Environment.Key<>(FragmentTask.class);

    /** Carries what an input threw past the handlers that would take it for a fault of Sinter's. */
    public static final class InputFailure extends RuntimeException {
        private static final long serialVersionUID = 1;

        InputFailure(Throwable thrown) {
            super(null, thrown, false, false);
        }
    }

    @Override
    public void produce(Agenda agenda, Sink sink) {
        FragmentTask task = agenda.run().get(TASK);
        agenda.addPipeline(new MorselSource(1, only -> new Reading(task)), sink);
    }

    private final class Reading implements Morsel {
        private final FragmentTask task;
        private final PageBuilder builder = new PageBuilder();
        private final FragmentTask.RowSink sink = builder::add;
        private FragmentTask.@Nullable RowInput rows;
        private boolean ended;
        private @Nullable InputFailure failure;

        Reading(FragmentTask task) {
            this.task = task;
        }

        /** The rows before a failure come first, as a limit may want no more than those. */
        @Override
        public @Nullable Batch next() {
            try {
                fill();
            } catch (Throwable thrown) {
                ended = true;
                failure = new InputFailure(thrown);
            }
            Page page = builder.take();
            if (page == null && failure != null) {
                throw failure;
            }
            return page;
        }

        private void fill() {
            if (rows == null && !ended) {
                rows = task.rows(input);
            }
            while (!ended && !builder.isFull()) {
                ended = !Objects.requireNonNull(rows).next(sink);
            }
        }
    }
}
