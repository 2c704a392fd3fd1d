package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.GROUP_BY_POS_AGGREGATE;
import static dev.sinter.ErrorCondition.MISSING_AGGREGATION;
import static dev.sinter.ErrorCondition.MISSING_GROUP_BY;
import static dev.sinter.ErrorCondition.UNRESOLVED_ALL_IN_GROUP_BY;
import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.GroupingCall;
import dev.sinter.engine.function.aggregate.SortMaps;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds a query's aggregate, and rewrites the terms above it to use its keys and results. */
final class AggregateBuilder {

    private static final String WITH_KEYS = "GROUP BY";
    private static final String WITHOUT_KEYS = "An aggregate";

    private final SelectList select;
    private final Set<Column> itemColumns = new HashSet<>();
    private final Binder binder;
    private final Namespace inputNames;
    private final Canonical canonical = new Canonical();

    /** The keys by their {@link Canonical} numbers. */
    private final Map<Integer, Definition> keys = new LinkedHashMap<>();

    /** The keys as the query has them, where their definitions may say more. */
    private final List<Term> writtenKeys = new ArrayList<>();

    private final Set<Operation> keyOperations = new HashSet<>();

    private final Map<Term, Definition> aggregates = new LinkedHashMap<>();
    private final boolean infersKeys;
    private @Nullable GroupingSets sets;

    AggregateBuilder(Resolver input, SelectList select, PlanNode.@Nullable Grouping grouping) {
        this.select = select;
        this.binder = input.analyzer().binder();
        this.inputNames = input.scope().names();
        this.infersKeys = grouping != null && grouping.all();
        select.items().forEach(item -> itemColumns.addAll(item.columns()));
        if (grouping == null) {
            return;
        }
        Resolver resolver = binder.settings().isOn(Setting.GROUP_BY_ALIASES)
                ? input.withScope(scope -> scope.orElse(select::findFirst))
                : input;
        if (grouping.all()) {
            addAll(resolver);
        } else if (!hasSets(grouping)) {
            grouping.elements()
                    .forEach(element ->
                            addKey(key(resolver, element.sets().get(0).get(0))));
        } else {
            sets = new GroupingSets(binder, canonical, grouping, node -> key(resolver, node));
            sets.forEachKey(this::addKey);
        }
    }

    static boolean hasSets(PlanNode.@Nullable Grouping grouping) {
        return grouping != null
                && grouping.elements().stream().anyMatch(element -> element.kind() != PlanNode.GroupingKind.KEY);
    }

    /** {@code ALL} is a keyword only where no column has that name. */
    private void addAll(Resolver resolver) {
        ExpressionNode.Name all = new ExpressionNode.Name(List.of("all"), Node.NOWHERE);
        if (resolver.scope().findName(all) != null) {
            addKey(key(resolver, all));
            return;
        }
        for (Term term : select.groupable()) {
            if (Terms.find(term, Operation.Lifted.class) == null) {
                addKey(withoutAliases(term, Node.NOWHERE));
            }
        }
    }

    private Term key(Resolver resolver, ExpressionNode node) {
        Term item = binder.settings().isOn(Setting.GROUP_BY_ORDINAL) ? select.keyAtOrdinal(node) : null;
        Term key = item != null ? item : select.expandOnce(resolver.resolve(node));
        if (item != null && Terms.find(key, AggregateCall.class) != null) {
            throw new SinterException(GROUP_BY_POS_AGGREGATE, "This item of SELECT is an aggregate. Group by another.")
                    .at(node.position());
        }
        Clause.GROUP_BY.check(key);
        return withoutAliases(key, node.position());
    }

    private Term withoutAliases(Term key, int position) {
        if (Terms.anyColumn(key, select::generates)) {
            throw new SinterException(
                            UNRESOLVED_COLUMN, "GROUP BY cannot use a generator of SELECT. Move it to a LATERAL VIEW.")
                    .at(position);
        }
        if (Terms.anyColumn(key, select::computes)) {
            throw new SinterException(
                            UNSUPPORTED_FEATURE,
                            "GROUP BY cannot take " + key
                                    + ", which uses the alias of another item, here as in Spark. Write out that item's expression.")
                    .at(position);
        }
        return key;
    }

    /** Returns the keys as the query has them. */
    List<Term> keys() {
        return writtenKeys;
    }

    boolean hasSets() {
        return sets != null;
    }

    boolean isKey(Term term) {
        return findKey(term) != null;
    }

    private void addKey(Term key) {
        addKey(key, SortMaps.of(key));
    }

    private void addKey(Term key, Term value) {
        if (keys.putIfAbsent(canonical.of(key), Definition.of(key.toString(), value)) == null) {
            writtenKeys.add(key);
            if (key instanceof Call call) {
                keyOperations.add(call.operation());
            }
        }
    }

    private @Nullable Definition findKey(Term term) {
        Definition key = keys.isEmpty() ? null : keys.get(canonical.of(term));
        if (key != null
                || !(term instanceof Call call)
                || !keyOperations.contains(call.operation())
                || !Parameters.areUsedIn(call)) {
            return key;
        }
        // A key that is written twice with `?` has two parameters, and only their values can show that it is one.
        for (Term written : writtenKeys) {
            if (written instanceof Call other
                    && other.operation().equals(call.operation())
                    && canonical.of(withValues(written)) == canonical.of(withValues(call))) {
                return keys.get(canonical.of(written));
            }
        }
        return null;
    }

    private Term withValues(Term term) {
        Term known = binder.known(term);
        return known.isConstant() ? known : term.mapChildren(this::withValues);
    }

    /** Maps the column of each aggregate to that of the first with its {@link Canonical} number. */
    Map<Column, Column> equivalentAggregates() {
        Map<Integer, Column> firsts = new HashMap<>();
        Map<Column, Column> equivalents = new HashMap<>();
        aggregates.forEach((call, result) ->
                equivalents.put(result.column(), firsts.computeIfAbsent(canonical.of(call), key -> result.column())));
        return equivalents;
    }

    /** Returns the number of nodes in the largest key. */
    int largestKey() {
        return writtenKeys.stream().mapToInt(Term::size).max().orElse(0);
    }

    /** Returns whether a term over the input is made of keys and constants alone. */
    boolean isMadeOfKeys(Term term) {
        return findKey(term) != null
                || (!(term instanceof Column)
                        && Terms.asCall(term, Operation.Lifted.class) == null
                        && withLeadingKey(term).children().stream().allMatch(this::isMadeOfKeys));
    }

    /** Lifts an item of {@code SELECT}. A constant that is a key of grouping sets is null outside them, as any key is. */
    Term lift(SelectList.Item item) {
        Definition key = sets == null ? null : findKey(item.term());
        return key != null ? key.column() : lift(item.term(), item.position());
    }

    /** Returns a term over the input as one over the groups. An error is placed at {@code position}. */
    Term lift(Term term, int position) {
        Definition key = term instanceof Literal ? null : findKey(term);
        if (key != null) {
            return key.column();
        }
        if (term instanceof Call call && call.operation() instanceof AggregateCall) {
            if (select.usesGenerator(call)) {
                throw new SinterException(
                                UNRESOLVED_COLUMN,
                                "The aggregate " + call
                                        + " comes before the generators of its SELECT. Move them to a LATERAL VIEW.")
                        .at(call.position());
            }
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
                            !keys.isEmpty()
                                    ? MISSING_AGGREGATION
                                    : infersKeys ? UNRESOLVED_ALL_IN_GROUP_BY : MISSING_GROUP_BY,
                            "`" + inputNames.nameOf(column)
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
        return Terms.replaceCalls(term, GroupingCall.class, sets::valueOf);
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
        for (Term key : writtenKeys) {
            int count = key.children().size();
            if (key instanceof Call head
                    && head.operation().equals(call.operation())
                    && count < call.arguments().size()
                    && canonical.of(head)
                            == canonical.of(call.withChildren(call.arguments().subList(0, count)))) {
                List<Term> arguments = new ArrayList<>(List.of(key));
                arguments.addAll(
                        call.arguments().subList(count, call.arguments().size()));
                return call.withChildren(arguments);
            }
        }
        return term;
    }

    /** Returns the aggregate, once every term above it has been lifted. */
    LogicalPlan over(LogicalPlan input) {
        return new Aggregate(
                sets == null ? input : sets.expand(input),
                List.copyOf(keys.values()),
                List.copyOf(aggregates.values()),
                keys.isEmpty() ? WITHOUT_KEYS : WITH_KEYS);
    }

    /** Returns whether an aggregate is that of a grouped query, and not one that stands for DISTINCT or the like. */
    static boolean isOwn(Aggregate aggregate) {
        return aggregate.operator().equals(WITH_KEYS) || aggregate.operator().equals(WITHOUT_KEYS);
    }
}
