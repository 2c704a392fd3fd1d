package dev.sinter.engine.execute;

import org.jspecify.annotations.Nullable;

/** The rows that a generated loop writes for those of its input. */
public record LoopRows(RowSource input, GeneratedClass generated) implements RowSource {
    @Override
    public void produce(Agenda agenda, Sink sink) {
        agenda.produce(input, sink.behind(own -> new Loop(new Worker(own, generated))));
    }

    private static final class Loop implements Stage {
        private final Worker worker;
        private final PageWriter writer;
        private @Nullable RuntimeException failure;

        Loop(Worker worker) {
            this.worker = worker;
            this.writer = new PageWriter(worker.newBuffer());
            worker.put(PageWriter.KEY, writer);
        }

        @Override
        public void startMorsel(int number) {
            worker.startMorsel(number);
        }

        @Override
        public void push(Batch batch) {
            worker.start(batch);
        }

        /** The rows before an error come first. */
        @Override
        public @Nullable Batch pull() {
            writer.clear();
            if (failure == null) {
                try {
                    worker.proceed();
                } catch (RuntimeException thrown) {
                    failure = thrown;
                }
            }
            Page page = writer.page();
            if (page == null && failure != null) {
                throw failure;
            }
            return page;
        }
    }
}
