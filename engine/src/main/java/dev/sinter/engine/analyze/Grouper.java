package dev.sinter.engine.analyze;

import dev.sinter.SinterException;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.GroupingCall;
import dev.sinter.engine.function.aggregate.SortMaps;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds a query's aggregate, and rewrites the terms above it to use its keys and results. */
final class Grouper {
    private final SelectList select;
    private final Set<Column> itemColumns = new HashSet<>();
    private final Map<Term, Definition> keys = new LinkedHashMap<>();
    private final Map<Term, Definition> aggregates = new LinkedHashMap<>();
    private final boolean hasGroupBy;
    private @Nullable GroupingSets sets;

    Grouper(Resolver input, SelectList select, PlanNode.@Nullable Grouping grouping) {
        this.select = select;
        this.hasGroupBy = grouping != null;
        select.items().forEach(item -> itemColumns.addAll(item.columns()));
        if (grouping == null) {
            return;
        }
        if (grouping.all()) {
            select.items().stream()
                    .map(item -> select.expand(item.term()))
                    .filter(term -> Terms.find(term, Operation.Lifted.class) == null)
                    .forEach(this::addKey);
        }
        Resolver resolver = input.orElse(select.names()::find);
        if (grouping.elements().stream().allMatch(element -> element.kind() == PlanNode.GroupingKind.KEY)) {
            grouping.elements()
                    .forEach(element ->
                            addKey(key(resolver, element.sets().get(0).get(0))));
        } else {
            sets = new GroupingSets(input.analyzer().binder(), grouping, node -> key(resolver, node));
            sets.forEachKey((key, value) -> keys.put(key, Definition.of(key.toString(), value)));
        }
    }

    private Term key(Resolver resolver, ExpressionNode node) {
        Column item = select.atOrdinal(node, "GROUP BY");
        Term key = select.expand(item != null ? item : resolver.resolve(node));
        if (item != null && Terms.find(key, AggregateCall.class) != null) {
            throw new SinterException(
                            "GROUP_BY_POS_AGGREGATE", "This item of SELECT is an aggregate. Group by another.")
                    .at(node.position());
        }
        Clause.GROUP_BY.check(key);
        if (Terms.columns(key).stream().anyMatch(itemColumns::contains)) {
            throw new SinterException(
                            "UNSUPPORTED_GENERATOR",
                            "GROUP BY cannot use a generator of SELECT. Move it to a LATERAL VIEW.")
                    .at(node.position());
        }
        return key;
    }

    private void addKey(Term key) {
        keys.computeIfAbsent(key, term -> Definition.of(term.toString(), SortMaps.of(term)));
    }

    /** Lifts an item of {@code SELECT}. A constant that is a key of grouping sets is null outside them, as any key is. */
    Term lift(SelectList.Item item) {
        Definition key = sets == null ? null : keys.get(item.term());
        return key != null ? key.column() : lift(item.term(), item.position());
    }

    /** Returns a term over the input as one over the groups. An error is placed at {@code position}. */
    Term lift(Term term, int position) {
        Definition key = term instanceof Literal ? null : keys.get(term);
        if (key != null) {
            return key.column();
        }
        if (term instanceof Call call && call.operation() instanceof AggregateCall) {
            Term expanded = withSetIds(select.expand(call));
            expanded.children()
                    .forEach(argument ->
                            Calls.checkWithinAggregate(call.operation().label(), argument));
            return aggregates
                    .computeIfAbsent(expanded, each -> Definition.of(each.toString(), each))
                    .column();
        }
        if (Terms.asCall(term, GroupingCall.class) != null) {
            return lift(withSetIds(select.expand(term)), position);
        }
        if (term instanceof Column column && !itemColumns.contains(column)) {
            throw new SinterException(
                            hasGroupBy ? "MISSING_AGGREGATION" : "MISSING_GROUP_BY",
                            "`" + column.name()
                                    + "` has many values in a group. Add it to GROUP BY, or put it in an aggregate such as max.")
                    .at(position);
        }
        return withLeadingKey(term).mapChildren(child -> lift(child, position));
    }

    /** Replaces the calls of {@code grouping} and {@code grouping_id} by terms over the input. */
    private Term withSetIds(Term term) {
        if (sets == null) {
            GroupingCall.refuseIn(term);
            return term;
        }
        Call call = Terms.asCall(term, GroupingCall.class);
        return call != null ? sets.valueOf(call) : term.mapChildren(this::withSetIds);
    }

    /** A chain such as {@code a || b || c} is one call, in which the key {@code a || b} would not be found. */
    private Term withLeadingKey(Term term) {
        if (!(term instanceof Call call) || call.arguments().size() < 3) {
            return term;
        }
        String label = call.operation().label();
        if (!(call.operation() instanceof Connective) && !label.equals("concat")) {
            return term;
        }
        for (Term key : keys.keySet()) {
            int count = key.children().size();
            if (key instanceof Call head
                    && head.operation().equals(call.operation())
                    && count < call.arguments().size()
                    && head.arguments().equals(call.arguments().subList(0, count))) {
                List<Term> arguments = new ArrayList<>(List.of(key));
                arguments.addAll(
                        call.arguments().subList(count, call.arguments().size()));
                return call.withChildren(arguments);
            }
        }
        return term;
    }

    /** Returns the aggregate, once every term above it has been lifted. */
    Relation over(Relation input) {
        return new Aggregate(
                sets == null ? input : sets.expand(input),
                List.copyOf(keys.values()),
                List.copyOf(aggregates.values()),
                keys.isEmpty() ? "An aggregate" : "GROUP BY");
    }
}
