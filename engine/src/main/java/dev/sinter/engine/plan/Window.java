package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Adds to each row the values of functions over the rows of its partition.
 *
 * @param functions definitions whose terms are calls of a {@code WindowCall}
 * @param carried the input's columns that the operators above need, which pruning works out
 */
public record Window(
        Relation input,
        List<Term> partition,
        List<Sort.Key> order,
        List<Definition> functions,
        List<Definition> carried)
        implements Relation.Unary {
    @Override
    public List<Column> columns() {
        List<Column> columns = new ArrayList<>(input.columns());
        columns.addAll(Definition.columns(functions));
        return columns;
    }

    @Override
    public Relation withInput(Relation newInput) {
        return new Window(newInput, partition, order, functions, carried);
    }

    @Override
    public Relation mapTerms(UnaryOperator<Term> rewrite) {
        return new Window(
                input,
                partition.stream().map(rewrite).toList(),
                order.stream()
                        .map(key -> key.withTerm(rewrite.apply(key.term())))
                        .toList(),
                Definition.mapTerms(functions, call -> call.mapChildren(rewrite)),
                carried);
    }

    @Override
    public Relation prune(Needs needs) {
        List<Definition> passing = input.columns().stream()
                .map(column -> new Definition(column, column, needs.of(column)))
                .filter(definition -> !definition.need().isNothing())
                .toList();
        List<Definition> used = Definition.prune(functions, needs);
        if (used.isEmpty()) {
            return new Project(input, List.of(), true);
        }
        partition.forEach(key -> needs.require(key, Need.ALL));
        order.forEach(key -> needs.require(key.term(), Need.ALL));
        return new Window(input, partition, order, used, passing);
    }

    /** A condition that is made of the partition's keys keeps or drops whole partitions, and so may come first. */
    @Override
    public Relation filtered(List<Term> conjuncts) {
        if (conjuncts.isEmpty() || !partition.stream().allMatch(Term::isDeterministic)) {
            return Filter.of(this, conjuncts);
        }
        Map<Term, Term> blanks = new HashMap<>();
        partition.forEach(key -> blanks.put(key, Literal.nullOf(key.type())));
        // The two zeros share a partition, and a condition could tell them apart.
        blanks.keySet().removeIf(key -> Types.contains(key.type(), Types::isFloating));
        return Filter.through(
                conjuncts,
                conjunct -> Terms.columns(Terms.substitute(conjunct, blanks)).isEmpty() ? conjunct : null,
                moved -> withInput(input.filtered(moved)));
    }

    @Override
    public String describe() {
        return "Window " + PlanPrinter.list(functions)
                + (partition.isEmpty() ? "" : " by " + PlanPrinter.list(partition))
                + (order.isEmpty() ? "" : " in order " + PlanPrinter.list(order));
    }
}
