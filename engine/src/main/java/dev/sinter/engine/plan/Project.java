package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Computes columns from those of its input.
 *
 * @param extending whether the input's columns stay in reach. One that does not gives whole rows, as a plan's root
 *     does, and as the input of an operator that keeps rows does.
 */
public record Project(Relation input, List<Definition> definitions, boolean extending) implements Relation.Unary {
    /** A filter takes copies of the terms that it passes, so they must be small, or stacked ones would multiply. */
    private static final int MOST_COPIED_NODES = 200;

    public static Relation extend(Relation input, List<Definition> definitions) {
        return definitions.isEmpty() ? input : new Project(input, definitions, true);
    }

    public static Project rows(Relation input, List<Definition> definitions) {
        return new Project(input, definitions, false);
    }

    @Override
    public List<Column> columns() {
        List<Column> columns = new ArrayList<>(extending ? input.columns() : List.of());
        columns.addAll(Definition.columns(definitions));
        return columns;
    }

    @Override
    public Project withInput(Relation newInput) {
        return new Project(newInput, definitions, extending);
    }

    public Project withDefinitions(List<Definition> newDefinitions) {
        return new Project(input, newDefinitions, extending);
    }

    @Override
    public Project mapTerms(UnaryOperator<Term> rewrite) {
        return withDefinitions(Definition.mapTerms(definitions, rewrite));
    }

    @Override
    public Project prune(Needs needs) {
        return withDefinitions(Definition.prune(definitions, needs));
    }

    @Override
    public Relation filtered(List<Term> conjuncts) {
        if (conjuncts.isEmpty()
                || !definitions.stream()
                        .allMatch(definition -> definition.term().isDeterministic())) {
            return Filter.of(this, conjuncts);
        }
        Map<Column, Term> terms = Definition.byColumn(definitions);
        return Filter.through(
                conjuncts,
                conjunct -> {
                    Term moved = Terms.substitute(conjunct, terms);
                    return moved.size() <= Math.max(conjunct.size(), MOST_COPIED_NODES) ? moved : null;
                },
                moved -> withInput(input.filtered(moved)));
    }

    @Override
    public String describe() {
        return (extending ? "Compute " : "Project ") + PlanPrinter.list(definitions);
    }
}
