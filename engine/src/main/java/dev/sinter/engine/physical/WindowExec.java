package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sorts rows by partition and order, and then computes functions over each partition.
 *
 * @param carried the input's columns that the operators above use
 * @param wanted how many of each partition's first rows they keep
 */
public record WindowExec(
        PhysicalPlan input,
        List<Term> partition,
        List<Sort.Key> order,
        List<Definition> functions,
        List<Slot> carried,
        long wanted)
        implements PhysicalPlan.Unary {
    @Override
    public List<Column> defined() {
        return Lists.concat(Slot.columns(carried), Definition.columns(functions));
    }

    @Override
    public boolean passes(int index) {
        return false;
    }

    @Override
    public List<Term> terms() {
        return Stream.of(partition, Sort.Key.terms(order), Definition.arguments(functions), Slot.terms(carried))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public String describe() {
        return PlanText.window(functions, partition, order, wanted);
    }
}
