package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The root of a plan that has subplans. Each gives whole rows, and uses only those after it, so a pass over the inputs
 * meets every use of a subplan before the subplan itself.
 */
public record With(Relation body, List<Entry> entries) implements Relation {
    /** A subplan and the operators that compute it. */
    public record Entry(Subplan subplan, Relation plan) {}

    public static Relation of(Relation body, List<Entry> entries) {
        return entries.isEmpty() ? body : new With(body, entries);
    }

    @Override
    public List<Column> columns() {
        return body.columns();
    }

    @Override
    public List<Relation> inputs() {
        List<Relation> inputs = new ArrayList<>(List.of(body));
        entries.forEach(entry -> inputs.add(entry.plan()));
        return inputs;
    }

    @Override
    public Relation withInputs(List<Relation> inputs) {
        return new With(
                inputs.get(0),
                IntStream.range(0, entries.size())
                        .mapToObj(i -> new Entry(entries.get(i).subplan(), inputs.get(i + 1)))
                        .toList());
    }

    @Override
    public Relation mapTerms(UnaryOperator<Term> rewrite) {
        return this;
    }

    @Override
    public Relation prune(Needs needs) {
        for (Entry entry : entries) {
            if (!(entry.subplan() instanceof Subplan.AllRows)) {
                entry.plan().columns().forEach(column -> needs.require(column, Need.ALL));
            }
        }
        return this;
    }

    @Override
    public String describe() {
        return "With "
                + PlanPrinter.list(
                        entries.stream().map(entry -> entry.subplan().name()).toList());
    }
}
