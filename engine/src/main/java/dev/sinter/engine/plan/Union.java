package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.format.Need;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The rows of each input in turn. The inputs give whole rows, whose columns match these by position. */
public record Union(List<Relation> inputs, List<Column> columns) implements Relation {
    /** Each input takes a copy of a condition. */
    private static final int MOST_COPIED_NODES = 100_000;

    @Override
    public Relation withInputs(List<Relation> newInputs) {
        return new Union(newInputs, columns);
    }

    @Override
    public Relation mapTerms(UnaryOperator<Term> rewrite) {
        return this;
    }

    @Override
    public Relation prune(Needs needs) {
        List<Need> needed = columns.stream().map(needs::of).toList();
        for (Relation input : inputs) {
            List<Column> sources = input.columns();
            for (int i = 0; i < sources.size(); i++) {
                needs.require(sources.get(i), needed.get(i));
            }
        }
        return new Union(
                inputs,
                columns.stream().filter(column -> !needs.of(column).isNothing()).toList());
    }

    @Override
    public Relation filtered(List<Term> conjuncts) {
        return Filter.through(
                conjuncts,
                conjunct -> (long) conjunct.size() * inputs.size() <= MOST_COPIED_NODES ? conjunct : null,
                moved -> moved.isEmpty() ? this : mapInputs(input -> filtered(input, moved)));
    }

    private Relation filtered(Relation input, List<Term> conjuncts) {
        Map<Column, Column> sources = new HashMap<>();
        input.columns().forEach(source -> sources.put(columns.get(sources.size()), source));
        Relation filtered = input.filtered(conjuncts.stream()
                .map(conjunct -> Terms.substitute(conjunct, sources))
                .toList());
        // A filter that stayed on top would keep columns that only it needs.
        return filtered instanceof Filter
                ? Project.rows(
                        filtered,
                        input.columns().stream()
                                .map(column -> Definition.of(column.name(), column))
                                .toList())
                : filtered;
    }

    @Override
    public String describe() {
        return "Union " + PlanPrinter.list(columns);
    }
}
