package dev.sinter.engine.execute;

import dev.sinter.engine.vector.VectorMachine;
import dev.sinter.engine.vector.VectorProgram;
import dev.sinter.spi.memory.RowBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a generated loop writes for those of its input.
 *
 * @param vectorized computes the fields that the loop leaves open, if it leaves any
 */
public record LoopRows(
        RowSource input, GeneratedClass generated, @Nullable VectorProgram vectorized) implements RowSource {
    private static final int MAX_VECTORIZED_PAGE_BYTES = 12 << 20;

    /** Returns the same loop over other rows of the same kind. */
    public LoopRows over(RowSource other) {
        return new LoopRows(other, generated, vectorized);
    }

    @Override
    public void produce(Agenda agenda, Sink sink) {
        agenda.produce(
                input,
                sink.behind(own -> new Loop(
                        new Worker(own, generated), vectorized, own.run().pool().threadShare())));
    }

    private static final class Loop implements Stage {
        private final Worker worker;
        private final PageWriter writer;
        private final @Nullable VectorMachine machine;
        private @Nullable RuntimeException failure;

        Loop(Worker worker, @Nullable VectorProgram vectorized, long threadShare) {
            this.worker = worker;
            RowBuffer buffer = worker.newBuffer();
            if (vectorized == null) {
                this.writer = new PageWriter(buffer, PageWriter.PAGE_ROWS, PageWriter.PAGE_BYTES);
                this.machine = null;
            } else {
                int room = (int) Math.max(PageWriter.PAGE_BYTES, Math.min(MAX_VECTORIZED_PAGE_BYTES, threadShare));
                this.machine = new VectorMachine(vectorized, buffer, room, worker);
                this.writer = new PageWriter(buffer, machine.pageRows(), room);
                worker.put(VectorMachine.KEY, machine);
            }
            worker.put(PageWriter.KEY, writer);
        }

        @Override
        public void startMorsel(int number) {
            worker.startMorsel(number);
        }

        @Override
        public void push(Batch batch) {
            if (machine != null) {
                writer.expectBytes(machine.pageBytes(batch.size()));
            }
            worker.start(batch);
        }

        /** The rows before an error come first. */
        @Override
        public @Nullable Batch pull() {
            Page page = failure == null ? nextPage() : null;
            if (page == null && failure != null) {
                throw failure;
            }
            return page;
        }

        private @Nullable Page nextPage() {
            writer.clear();
            try {
                worker.proceed();
            } catch (RuntimeException thrown) {
                failure = thrown;
            }
            Page page = writer.page();
            VectorMachine.Failure earlier = machine == null ? null : machine.complete();
            if (earlier == null) {
                return page;
            }
            failure = earlier.error();
            return page == null || earlier.row() == 0 ? null : page.rows(0, earlier.row());
        }
    }
}
