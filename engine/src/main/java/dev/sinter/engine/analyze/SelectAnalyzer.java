package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.MISSING_AGGREGATION;
import static dev.sinter.ErrorCondition.MISSING_GROUP_BY;
import static dev.sinter.ErrorCondition.UNRESOLVED_ALL_IN_GROUP_BY;
import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;
import static dev.sinter.ErrorCondition.UNSUPPORTED_EXPR_FOR_OPERATOR;
import static dev.sinter.ErrorCondition.UNSUPPORTED_GENERATOR;
import static dev.sinter.ErrorCondition.UNSUPPORTED_SQL_UDF_USAGE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.GroupingCall;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves one {@code SELECT} together with the {@code ORDER BY} above it, which may use what the items leave out. The
 * operators come in Spark's order: generators and then windows, or else grouping, {@code HAVING}, windows and then
 * generators; after either, {@code QUALIFY}, the items, {@code DISTINCT} and sorting.
 */
final class SelectAnalyzer {
    private final PlanNode.Select node;
    private final OrderBy orderBy;
    private final Analyzed input;
    private final Resolver overInput;
    private final SubqueryPlaces places;
    private final SelectList select;
    private final Namespace output;
    private final @Nullable AggregateBuilder aggregation;

    SelectAnalyzer(Analyzer analyzer, OrderBy orderBy) {
        this(analyzer, orderBy, analyzer.analyze(orderBy.select().input()));
    }

    /** Takes an input that has been resolved already. */
    SelectAnalyzer(Analyzer analyzer, OrderBy orderBy, Analyzed from) {
        this.node = orderBy.select();
        this.orderBy = orderBy;
        this.places = analyzer.subqueries().places();
        TimeWindows windows = new TimeWindows(analyzer, node, from);
        this.input = windows.rows();
        Resolver plain = analyzer.resolver(input.names()).given(windows.calls());
        this.overInput = AggregateBuilder.hasSets(node.grouping()) ? plain.keepingNoOps() : plain;
        this.select = new SelectList(overInput.withWindows(node.windows()), node.items());
        this.output = select.names();
        boolean grouped = node.grouping() != null
                || node.having() != null
                || select.items().stream().anyMatch(item -> aggregates(item.term()));
        this.aggregation = grouped ? new AggregateBuilder(overInput, select, node.grouping()) : null;
    }

    Analyzed analyze() {
        List<Term> items = select.items().stream()
                .map(item -> aggregation == null ? item.term() : aggregation.lift(item))
                .toList();
        checkItems(items);
        Term having = having();
        Term qualify = qualify();
        resolveOrder(items, having);
        items.forEach(GroupingCall::refuseIn);
        refuseWindowsInGenerators();
        WindowBuilder windows = new WindowBuilder(
                column -> select.computes(column) || (aggregation != null && select.generates(column)));
        items = items.stream().map(windows::lift).toList();
        // QUALIFY shares the windows of the items, unless its own must come after a generator or a random item.
        if (!select.hasGenerators() && Terms.columns(qualify).stream().noneMatch(select::computes)) {
            qualify = windows.lift(qualify);
        }

        ItemStages stages = new ItemStages(
                aggregation == null ? input.relation() : aggregation.over(input.relation()), select, items);
        if (aggregation == null) {
            stages.compute(SelectList.Item::isGenerator);
            stages.add(windows::over);
        } else {
            boolean filtersGenerated = select.usesGenerator(having);
            stages.filter(filtersGenerated ? Literal.TRUE : having);
            stages.add(windows::over);
            if (select.hasGenerators()) {
                // The rows that are generated from one group share its random values.
                stages.compute(item -> !item.isGenerator() && !item.term().isDeterministic());
                stages.compute(SelectList.Item::isGenerator);
            }
            stages.filter(filtersGenerated ? having : Literal.TRUE);
        }
        WindowBuilder later = new WindowBuilder(column -> false);
        stages.computeUsedBy(qualify);
        qualify = later.lift(qualify);
        stages.add(later::over);
        stages.filter(qualify);
        Analyzed selected = new Analyzed(stages.finish(), output);
        Analyzed sorted = orderBy.over(node.distinct() ? distinct(selected) : selected);
        if (orderBy.hasOwnSelect()) {
            return sorted;
        }
        // A sort by itself keeps the names that * leaves out, for the pipe operators after it.
        return new Analyzed(sorted.relation(), input.names());
    }

    private static boolean aggregates(Term term) {
        return Terms.find(term, AggregateCall.class) != null;
    }

    private void checkItems(List<Term> lifted) {
        if (aggregation != null) {
            new GroupedItems(places, select, aggregation).check(lifted);
            if (aggregation.hasSets()) {
                places.refuseCorrelated(input.relation(), "the input of grouping sets");
            }
            return;
        }
        for (int i = 0; select.hasGenerators() && i < node.items().size(); i++) {
            SelectList.Item item = select.generatorAt(node.items().get(i));
            if (item != null) {
                Routines.refuseIn(
                        overInput.analyzer().catalog(), node.items().get(i), UNSUPPORTED_SQL_UDF_USAGE, "a generator");
                places.checkGenerator(
                        (Call) item.term(), !input.names().entries().isEmpty());
            }
        }
    }

    private Term having() {
        ExpressionNode condition = node.having();
        if (condition == null || aggregation == null) {
            return Literal.TRUE;
        }
        Term term = new Having(overInput, select, output, aggregation)
                .resolve(condition, AggregateBuilder.hasSets(node.grouping()));
        return aboveGroups(term, condition.position());
    }

    private Term qualify() {
        ExpressionNode condition = node.qualify();
        if (condition == null) {
            return Literal.TRUE;
        }
        Term term = aboveGroups(
                Qualify.resolve(condition, overInput.withWindows(node.windows()), select, output, aggregation),
                condition.position());
        GroupingCall.refuseIn(term);
        return term;
    }

    private void resolveOrder(List<Term> items, Term having) {
        orderBy.resolve(overInput, select, output);
        if (aggregation == null && orderBy.terms().stream().anyMatch(SelectAnalyzer::aggregates)) {
            throw new SinterException(
                    UNSUPPORTED_EXPR_FOR_OPERATOR,
                    "ORDER BY has an aggregate, and the query has no groups. Add GROUP BY.");
        }
        if (orderBy.sorts()) {
            orderBy.check(new SortKeys(
                    places,
                    input.names(),
                    select,
                    aggregation,
                    aggregation == null ? null : afterGroups(aggregation, items, having)));
        }
        orderBy.rewrite(this::aboveGroups);
        orderBy.terms().forEach(GroupingCall::refuseIn);
    }

    /** Names what hides the groups from a sort, if anything does. */
    private @Nullable String afterGroups(AggregateBuilder groups, List<Term> items, Term having) {
        if (node.distinct()) {
            return "DISTINCT";
        } else if (select.hasWindows() || node.qualify() != null) {
            return "a window function";
        } else if (select.hasGenerators()) {
            return "a generator";
        }
        return new GroupedItems(places, select, groups).suffice(items, having)
                ? null
                : "a HAVING that uses more than the items";
    }

    /** Spark reports a column that is not grouped as unknown, in the clauses after SELECT. */
    private Term aboveGroups(Term term, int position) {
        try {
            return aggregation == null ? term : aggregation.lift(term, Call.NOWHERE);
        } catch (SinterException ungrouped) {
            if (Stream.of(MISSING_AGGREGATION, MISSING_GROUP_BY, UNRESOLVED_ALL_IN_GROUP_BY)
                    .noneMatch(ungrouped::is)) {
                throw ungrouped;
            }
            throw new SinterException(UNRESOLVED_COLUMN, ungrouped.problem(), ungrouped).at(position);
        }
    }

    /** Only where windows come first may a generator use the alias of one. */
    private void refuseWindowsInGenerators() {
        for (SelectList.Item item : select.items()) {
            if (item.isGenerator()) {
                Over.refuseIn(
                        aggregation == null ? select.expand(item.term()) : item.term(),
                        UNSUPPORTED_GENERATOR,
                        "a generator");
            }
        }
    }

    /** After DISTINCT only the items are left, so a sort key must name them. */
    private Analyzed distinct(Analyzed selected) {
        Analyzed distinct = selected.distinct("DISTINCT");
        List<Namespace.Entry> before = selected.names().entries();
        Map<Term, Term> survivors = new HashMap<>();
        int next = 0;
        for (SelectList.Item item : select.items()) {
            for (Column column : item.columns()) {
                Column after = distinct.names().entries().get(next).column();
                survivors.put(column, after);
                survivors.put(before.get(next++).column(), after);
            }
        }
        orderBy.rewrite((term, position) -> Terms.substitute(term, survivors));
        Set<Term> available = new HashSet<>(survivors.values());
        for (Term key : orderBy.terms()) {
            Terms.forEachColumn(key, column -> {
                if (!available.contains(column)) {
                    throw new SinterException(
                            UNRESOLVED_COLUMN,
                            "ORDER BY uses `" + column.name()
                                    + "`, which is no name of an item of SELECT DISTINCT. Select the key under a name, and order by that.");
                }
            });
        }
        return distinct;
    }
}
