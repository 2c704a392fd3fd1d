package dev.sinter.engine.execute;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** The rows that a pipeline writes. */
public record PipelineRows(Pipeline pipeline) implements RowSource {
    @Override
    public PageStream open(Run run) {
        return new OrderedPages(run, pipeline, 0);
    }

    @Override
    public void forEachPage(Run run, Supplier<Consumer<Page>> consumers) {
        pipeline.runAll(run, worker -> worker.writePagesTo(consumers.get()));
    }
}
