package dev.sinter.engine.analyze;

import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Stacks the operators of a {@code SELECT} above its input or its groups. Each item is computed once: last, unless an
 * operator on the way needs it.
 */
final class ItemStages {
    private final List<SelectList.Item> items;
    private final List<Term> terms;
    private final BitSet computed = new BitSet();
    private LogicalPlan relation;

    /** Takes each item's term, over the relation, the windows that are to be added, and earlier items. */
    ItemStages(LogicalPlan input, SelectList select, List<Term> terms) {
        this.relation = input;
        this.items = select.items();
        this.terms = terms;
    }

    /** Adds an operator that uses only the items that have been computed. */
    void add(UnaryOperator<LogicalPlan> operator) {
        relation = operator.apply(relation);
    }

    /** Adds a filter, after the items that it uses. */
    void filter(Term condition) {
        computeUsedBy(condition);
        relation = Filter.of(relation, List.of(condition));
    }

    void computeUsedBy(Term term) {
        Set<Column> used = Terms.columns(term);
        if (!used.isEmpty()) {
            compute(item -> item.columns().stream().anyMatch(used::contains));
        }
    }

    /** Computes some items, and the earlier ones that they use. */
    void compute(Predicate<SelectList.Item> wanted) {
        List<Definition> layer = new ArrayList<>();
        Set<Column> inLayer = new HashSet<>();
        for (int i : withDependencies(wanted).stream().toArray()) {
            SelectList.Item item = items.get(i);
            if (item.isGenerator() || !Collections.disjoint(inLayer, Terms.columns(terms.get(i)))) {
                relation = Compute.of(relation, List.copyOf(layer));
                layer.clear();
                inLayer = new HashSet<>();
            }
            if (item.isGenerator()) {
                Call call = (Call) terms.get(i);
                relation = new Generate(relation, (Generator) call.operation(), call.argument(0), item.columns());
            } else {
                layer.add(new Definition(item.columns().get(0), terms.get(i)));
                inLayer.add(item.columns().get(0));
            }
            computed.set(i);
        }
        relation = Compute.of(relation, layer);
    }

    /** Generators keep their order, as that of the rows depends on it. */
    private BitSet withDependencies(Predicate<SelectList.Item> wanted) {
        BitSet due = new BitSet();
        Set<Column> used = new HashSet<>();
        boolean generates = false;
        for (int i = items.size() - 1; i >= 0; i--) {
            SelectList.Item item = items.get(i);
            if (!computed.get(i)
                    && (wanted.test(item)
                            || (generates && item.isGenerator())
                            || item.columns().stream().anyMatch(used::contains))) {
                due.set(i);
                generates |= item.isGenerator();
                Terms.forEachColumn(terms.get(i), used::add);
            }
        }
        return due;
    }

    /** Returns the relation with every item. */
    LogicalPlan finish() {
        compute(item -> true);
        return relation;
    }
}
