package dev.sinter.engine.execute.scan;

import dev.sinter.spi.format.RowFilter;
import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** The selectors of one morsel, which it puts in the order of the time that each takes for a row that it drops. */
final class AdaptiveFilter implements RowFilter {
    private static final int BATCHES_BETWEEN_REORDERINGS = 16;

    /** An optional selector that passes more than this is not worth its time. */
    private static final double MAX_PASSING = 0.95;

    /** An optional selector that has been given up is tried again in every so many batches, as the data may change. */
    private static final int BATCHES_BETWEEN_TRIES = 16;

    private static final class Step {
        final Selector.Plan plan;
        final Selector selector;
        long tested;
        long passed;
        long nanos;
        boolean idle;

        Step(Selector.Plan plan, Selector selector) {
            this.plan = plan;
            this.selector = selector;
        }

        /** A step that no row has reached stays behind those that spared it. */
        double nanosForADrop() {
            return tested == 0 ? Double.MAX_VALUE : (double) nanos / ((double) (tested - passed) + 0.5);
        }
    }

    private final List<Step> steps = new ArrayList<>();
    private int batches;

    AdaptiveFilter(List<Selector.Plan> plans, List<Supplier<Selector>> selectors) {
        for (int i = 0; i < plans.size(); i++) {
            steps.add(new Step(plans.get(i), selectors.get(i).get()));
        }
    }

    @Override
    public Set<Integer> columns() {
        Set<Integer> columns = new TreeSet<>();
        steps.forEach(step -> columns.addAll(step.plan.columns()));
        return columns;
    }

    @Override
    public void apply(StructVector columns, Selection rows, IntConsumer load) {
        long start = System.nanoTime();
        for (int i = 0; i < steps.size() && rows.size() > 0; i++) {
            Step step = steps.get(i);
            if (step.idle && batches % BATCHES_BETWEEN_TRIES != 0) {
                continue;
            }
            step.plan.columns().forEach(load::accept);
            step.tested += rows.size();
            rows.truncate(step.selector.select(columns, rows.positions(), rows.size()));
            step.passed += rows.size();
            long end = System.nanoTime();
            // The first batch also opens streams and dictionaries.
            step.nanos += batches == 0 ? 0 : end - start;
            start = end;
        }
        if (++batches % BATCHES_BETWEEN_REORDERINGS == 3) {
            reorder();
        }
    }

    private void reorder() {
        steps.sort(Comparator.comparingDouble(Step::nanosForADrop));
        for (Step step : steps) {
            step.idle = step.plan.optional() && (double) step.passed > MAX_PASSING * (double) step.tested;
            step.tested /= 2;
            step.passed /= 2;
            step.nanos /= 2;
        }
    }
}
