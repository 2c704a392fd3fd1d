package dev.sinter.functions.sketches;

import dev.sinter.Row;
import dev.sinter.functions.sketches.shaded.tuple.Sketch;
import dev.sinter.functions.sketches.shaded.tuple.Summary;
import dev.sinter.functions.sketches.shaded.tuple.SummaryFactory;
import dev.sinter.functions.sketches.shaded.tuple.UpdatableSketch;
import dev.sinter.functions.sketches.shaded.tuple.UpdatableSketchBuilder;
import dev.sinter.functions.sketches.shaded.tuple.UpdatableSummary;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** A Tuple sketch, and what adds a {@linkplain Keys key} to it with the summary in a row. */
record Updater<S extends Summary>(Sketch<S> sketch, BiConsumer<Object, Row> update) {
    static <U, S extends UpdatableSummary<U>> Updater<S> of(
            SummaryFactory<S> factory, int lgEntries, Function<Row, U> summary) {
        UpdatableSketch<U, S> sketch = new UpdatableSketchBuilder<U, S>(factory)
                .setNominalEntries(1 << lgEntries)
                .build();
        return new Updater<>(sketch, (key, row) -> {
            if (key instanceof long[] longs) {
                sketch.update(longs, summary.apply(row));
            } else if (key instanceof int[] ints) {
                sketch.update(ints, summary.apply(row));
            } else {
                sketch.update((byte[]) key, summary.apply(row));
            }
        });
    }
}
