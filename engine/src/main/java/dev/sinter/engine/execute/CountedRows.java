package dev.sinter.engine.execute;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rows of an operator that has no loop of its own, counted for a profile. */
public record CountedRows(RowSource input, Meter.Key operator) implements RowSource {
    @Override
    public PageStream open(Run run) {
        PageStream pages = input.open(run);
        return new PageStream() {
            @Override
            public @Nullable Page next() {
                Page page = pages.next();
                run.meter(operator).addRows(page == null ? 0 : page.size());
                return page;
            }

            @Override
            public void close() {
                pages.close();
            }
        };
    }

    @Override
    public void forEachPage(Run run, Supplier<Consumer<Page>> consumers) {
        Meter meter = run.meter(operator);
        input.forEachPage(run, () -> consumers.get().andThen(page -> meter.addRows(page.size())));
    }
}
