package dev.sinter.engine.analyze;

import dev.sinter.SinterException;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.GroupingCall;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.SortKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Resolves one {@code SELECT} together with the {@code ORDER BY} above it, which may use what the items leave out. The
 * operators come in SQL's order: grouping, {@code HAVING}, generators, windows, the items, {@code DISTINCT}, sorting.
 */
final class SelectAnalyzer {
    private final PlanNode.Select node;
    private final Analyzed input;
    private final Resolver overInput;
    private final SelectList select;
    private final Namespace output;

    SelectAnalyzer(Analyzer analyzer, PlanNode.Select node) {
        this.node = node;
        this.input = analyzer.analyze(node.input());
        this.overInput = analyzer.resolver(input.names());
        this.select = new SelectList(overInput.withWindows(node.windows()), node.items());
        this.output = select.names();
    }

    /** Returns the {@code SELECT} that a sort orders, which is {@code SELECT *} if its input is something else. */
    static PlanNode.Select selectUnder(PlanNode.Sort sort) {
        if (sort.input() instanceof PlanNode.Select select) {
            return select;
        }
        ExpressionNode star = new ExpressionNode.Star(List.of(), List.of(), sort.position());
        return new PlanNode.Select(false, List.of(star), sort.input(), null, null, List.of(), sort.position());
    }

    Analyzed analyze(PlanNode.@Nullable Sort sort) {
        List<Term> items = select.items().stream().map(SelectList.Item::term).toList();
        Term having = node.having() == null
                ? Literal.TRUE
                : select.expand(overInput.preferring(output::find).condition(node.having(), Clause.HAVING));
        Over.refuseIn(having, "UNRESOLVED_COLUMN", "HAVING");
        List<Sort.Key> order = sort == null ? List.of() : sortKeys(sort);

        Relation relation = input.relation();
        if (node.grouping() != null || node.having() != null || items.stream().anyMatch(SelectAnalyzer::aggregates)) {
            Grouper grouper = new Grouper(overInput, select, node.grouping());
            items = select.items().stream().map(grouper::lift).toList();
            Term condition = aboveGroups(grouper, having, node.having());
            order = order.stream()
                    .map(key -> key.withTerm(aboveGroups(grouper, key.term(), sort)))
                    .toList();
            relation = Filter.of(grouper.over(relation), List.of(condition));
        } else if (order.stream().anyMatch(key -> aggregates(key.term()))) {
            throw new SinterException(
                    "UNSUPPORTED_EXPR_FOR_OPERATOR",
                    "ORDER BY has an aggregate, and the query has no groups. Add GROUP BY.");
        }
        items.forEach(GroupingCall::refuseIn);
        order.forEach(key -> GroupingCall.refuseIn(key.term()));
        relation = select.generateOver(relation, items);
        Windower windower = new Windower(select);
        items = items.stream().map(windower::lift).toList();
        Analyzed result = new Analyzed(select.computeOver(windower.over(relation), items), output);
        if (node.distinct()) {
            return distinct(result, items, order);
        }
        return sorted(result, order);
    }

    private static boolean aggregates(Term term) {
        return Terms.find(term, AggregateCall.class) != null;
    }

    /** Spark reports a column that is not grouped as unknown, in the clauses after SELECT. */
    private static Term aboveGroups(Grouper grouper, Term term, @Nullable Node clause) {
        try {
            return grouper.lift(term, Call.NOWHERE);
        } catch (SinterException ungrouped) {
            if (!ungrouped.condition().startsWith("MISSING_")) {
                throw ungrouped;
            }
            throw new SinterException("UNRESOLVED_COLUMN", ungrouped.problem(), ungrouped)
                    .at(clause == null ? Call.NOWHERE : clause.position());
        }
    }

    private List<Sort.Key> sortKeys(PlanNode.Sort sort) {
        Resolver resolver = overInput.preferring(output::find);
        List<Sort.Key> keys = new ArrayList<>();
        for (SortKey key : sort.keys()) {
            if (sort.all() && output.find(List.of("all")) == null) {
                output.entries().forEach(entry -> keys.add(sortKey(entry.column(), key)));
            } else {
                Column item = select.atOrdinal(key.value(), "ORDER BY");
                keys.add(sortKey(item != null ? item : resolver.resolve(key.value(), Clause.ORDER_BY), key));
            }
        }
        return keys;
    }

    static Sort.Key sortKey(Term term, SortKey key) {
        if (!Types.isOrderable(term.type())) {
            throw new SinterException(
                            "DATATYPE_MISMATCH",
                            "Cannot order by " + term + " of type " + term.type()
                                    + ", as maps have no order. Order by its entries.")
                    .at(key.value().position());
        }
        return new Sort.Key(term, key.ascending(), key.nullsFirst());
    }

    /** After DISTINCT only the items are left, so a sort key must be made of them. */
    private Analyzed distinct(Analyzed selected, List<Term> items, List<Sort.Key> order) {
        Analyzed distinct = selected.distinct("DISTINCT");
        List<Namespace.Entry> before = selected.names().entries();
        Map<Term, Term> survivors = new HashMap<>();
        int next = 0;
        for (int i = 0; i < items.size(); i++) {
            for (Column column : select.items().get(i).columns()) {
                Column after = distinct.names().entries().get(next).column();
                survivors.put(column, after);
                survivors.put(before.get(next++).column(), after);
                if (!(items.get(i) instanceof Literal)) {
                    survivors.putIfAbsent(items.get(i), after);
                }
            }
        }
        List<Sort.Key> keys = order.stream()
                .map(key -> key.withTerm(Terms.substitute(key.term(), survivors)))
                .toList();
        Set<Term> available = new HashSet<>(survivors.values());
        for (Sort.Key key : keys) {
            Terms.forEachColumn(key.term(), column -> {
                if (!available.contains(column)) {
                    throw new SinterException(
                            "UNRESOLVED_COLUMN",
                            "ORDER BY uses `" + column.name() + "`, which SELECT DISTINCT leaves out. Select it too.");
                }
            });
        }
        return sorted(distinct, keys);
    }

    /** The keys are computed beneath the sort, as further columns of its rows. */
    private static Analyzed sorted(Analyzed unsorted, List<Sort.Key> order) {
        if (order.isEmpty()) {
            return unsorted;
        }
        Analyzed rows = unsorted.asRows();
        Project project = (Project) rows.relation();
        List<Definition> definitions = new ArrayList<>(project.definitions());
        Map<Term, Column> present = new HashMap<>();
        definitions.forEach(definition -> present.put(definition.term(), definition.column()));
        List<Sort.Key> keys = new ArrayList<>();
        for (Sort.Key key : order) {
            keys.add(key.withTerm(present.computeIfAbsent(key.term(), term -> {
                definitions.add(Definition.of(term.toString(), term));
                return definitions.get(definitions.size() - 1).column();
            })));
        }
        return new Analyzed(new Sort(project.withDefinitions(definitions), keys), rows.names());
    }
}
