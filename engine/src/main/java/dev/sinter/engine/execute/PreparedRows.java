package dev.sinter.engine.execute;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Rows that depend on other work, which a run does first and in order. */
public record PreparedRows(List<Consumer<Run>> preparations, RowSource rows) implements RowSource {
    @Override
    public PageStream open(Run run) {
        preparations.forEach(preparation -> preparation.accept(run));
        return rows.open(run);
    }

    @Override
    public void forEachPage(Run run, Supplier<Consumer<Page>> consumers) {
        preparations.forEach(preparation -> preparation.accept(run));
        rows.forEachPage(run, consumers);
    }
}
