package dev.sinter.engine.write;

import dev.sinter.Transform;
import dev.sinter.engine.evaluate.RowEvaluator;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.runtime.Slice;
import java.nio.ByteBuffer;

/** Applies a format's projection to the rows that it is about to write. It serves one thread. */
final class Projector {
    private final RowEvaluator evaluator;
    private final Slice projected = new Slice();
    private int[] bounds = {};

    Projector(Transform projection) {
        this.evaluator = ((RowEvaluator) projection.newEvaluator()).withinRun(null);
    }

    /** Returns, until the next call, the results for the rows from {@code first} on that fill about so many bytes. */
    Page project(Page page, int first, int bytes) {
        if (bounds.length <= page.size()) {
            bounds = new int[page.size() + 1];
        }
        ByteBuffer input = ByteBuffer.wrap(page.bytes());
        projected.clear();
        int count = 0;
        for (int row = first; row < page.size() && projected.length() < bytes; row++) {
            evaluator.appendRows(input.limit(page.start(row + 1)).position(page.start(row)), projected);
            bounds[++count] = projected.length();
        }
        return new Page(projected.bytes(), bounds, 0, count);
    }
}
