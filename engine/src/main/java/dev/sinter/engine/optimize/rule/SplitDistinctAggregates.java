package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.BitmapCount;
import dev.sinter.engine.function.aggregate.Count;
import dev.sinter.engine.function.aggregate.EmptyAggregate;
import dev.sinter.engine.function.logic.Case;
import dev.sinter.engine.function.logic.Coalesce;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Has a grouping find the distinct arguments of aggregates, as that can be divided among threads and spilled even for a
 * single group. With several lists of arguments, or other aggregates beside them, each row comes once for each.
 * Integers that are only counted are grouped as {@link BitmapCount} has it.
 *
 * <pre>
 * Aggregate [count_distinct(a), sum(b)] by [k]      Aggregate [count(a1), first_where(s, a1 IS NULL)] by [k]
 *   input                                             Aggregate [sum_where(b, n = 1) AS s] by [k, if(n = 0, a, NULL) AS a1]
 *                                                       Generate explode([0, 1]) AS n
 *                                                         input
 * </pre>
 */
public final class SplitDistinctAggregates implements Rule {
    /** Each list adds a copy of every row, and a key to every copy. */
    private static final int MAX_LISTS = 8;

    private record Arguments(List<Term> values, Term filter) {}

    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Aggregate aggregate)) {
            return Optional.empty();
        }
        List<Arguments> lists = aggregate.aggregates().stream()
                .map(SplitDistinctAggregates::distinctArguments)
                .flatMap(Optional::stream)
                .distinct()
                .toList();
        boolean applies = !lists.isEmpty()
                && lists.size() <= MAX_LISTS
                && aggregate.terms().stream().allMatch(Term::isDeterministic)
                // The rows of one row's own collections are few.
                && Plans.anyOperator(
                        aggregate.input(),
                        below -> below instanceof Scan || below instanceof Range || below instanceof CommonTableScan);
        return applies ? Optional.of(new Split(aggregate, lists).plan()) : Optional.empty();
    }

    private static Optional<Arguments> distinctArguments(Definition definition) {
        Call call = (Call) definition.term();
        AggregateCall operation = (AggregateCall) call.operation();
        return operation.distinct() && !operation.function().dependsOnOrder()
                ? Optional.of(new Arguments(operation.arguments(call), operation.filter(call)))
                : Optional.empty();
    }

    private static final class Split {
        private final Aggregate aggregate;
        private final List<Arguments> lists;
        private final int copies;
        private final Column copy = new Column("copy", DataType.INT);
        private final List<Definition> innerKeys;
        private final Map<Arguments, List<Term>> found = new HashMap<>();
        private final Map<Arguments, Column> bitmaps = new HashMap<>();
        private final List<Term> allAbsent = new ArrayList<>();
        private final List<Definition> innerAggregates = new ArrayList<>();
        private final List<Definition> outerAggregates = new ArrayList<>();
        private final List<Definition> defaults = new ArrayList<>();

        Split(Aggregate aggregate, List<Arguments> lists) {
            boolean hasOthers = aggregate.aggregates().stream()
                    .anyMatch(each -> distinctArguments(each).isEmpty());
            this.aggregate = aggregate;
            this.lists = lists;
            this.copies = lists.size() + (hasOthers ? 1 : 0);
            this.innerKeys = new ArrayList<>(aggregate.keys().stream()
                    .map(key -> Definition.of(key.column().name(), key.term()))
                    .toList());
        }

        LogicalPlan plan() {
            List<Definition> outerKeys =
                    Definition.zip(Definition.columns(aggregate.keys()), Definition.columns(innerKeys));
            lists.forEach(this::addKeys);
            aggregate.aggregates().forEach(this::addAggregate);
            Aggregate inner = new Aggregate(copiedRows(), innerKeys, innerAggregates, aggregate.operator());
            return Compute.of(new Aggregate(inner, outerKeys, outerAggregates, aggregate.operator()), defaults);
        }

        private LogicalPlan copiedRows() {
            Term numbers = MakeArray.of(
                    IntStream.range(0, copies).<Term>mapToObj(Literal::of).toList());
            return copies == 1
                    ? aggregate.input()
                    : new Generate(
                            aggregate.input(), new Generator("explode", false, false, false), numbers, List.of(copy));
        }

        private Term inCopy(int number, Term filter) {
            Term isCopy = copies == 1 ? Literal.TRUE : Conjuncts.equal(copy, Literal.of(number));
            return Connective.AND.of(Conjuncts.of(List.of(isCopy, filter)));
        }

        private void addKeys(Arguments list) {
            Term counts = inCopy(lists.indexOf(list), list.filter);
            boolean inBuckets = isOnlyCounted(list);
            if (inBuckets) {
                Definition members = Definition.of("members", BitmapCount.members(list.values.get(0), counts));
                innerAggregates.add(members);
                bitmaps.put(list, members.column());
            }
            for (Term value : inBuckets ? List.of(BitmapCount.bucket(list.values.get(0))) : list.values) {
                List<Term> branches = List.of(counts, value, Literal.nullOf(value.type()));
                Definition key = Definition.of(
                        "distinct",
                        counts.equals(Literal.TRUE)
                                ? value
                                : new Call(Case.INSTANCE, value.type(), branches, Call.NOWHERE));
                innerKeys.add(key);
                found.computeIfAbsent(list, absent -> new ArrayList<>()).add(key.column());
                allAbsent.add(IsNull.of(key.column()));
            }
        }

        private boolean isOnlyCounted(Arguments list) {
            return list.values.size() == 1
                    && Types.isHeldAsInteger(list.values.get(0).type())
                    && aggregate.aggregates().stream()
                            .filter(each -> distinctArguments(each).equals(Optional.of(list)))
                            .allMatch(each ->
                                    ((AggregateCall) ((Call) each.term()).operation()).function() == Count.INSTANCE);
        }

        private void addAggregate(Definition definition) {
            Call call = (Call) definition.term();
            AggregateCall operation = (AggregateCall) call.operation();
            Optional<Arguments> list = distinctArguments(definition);
            Column members = list.map(bitmaps::get).orElse(null);
            if (members != null) {
                outerAggregates.add(new Definition(definition.column(), BitmapCount.total(members)));
                return;
            }
            if (list.isPresent()) {
                AggregateCall plain = new AggregateCall(operation.function(), false, false);
                List<Term> arguments = Objects.requireNonNull(found.get(list.get()));
                outerAggregates.add(
                        new Definition(definition.column(), new Call(plain, call.type(), arguments, call.position())));
                return;
            }
            Definition inner = Definition.of(
                    definition.column().name(),
                    new Call(
                            new AggregateCall(operation.function(), operation.distinct(), true),
                            call.type(),
                            Lists.concat(
                                    operation.arguments(call), List.of(inCopy(lists.size(), operation.filter(call)))),
                            call.position()));
            innerAggregates.add(inner);
            Call picked = AggregateCall.firstWhere(inner.column(), Connective.AND.of(allAbsent));
            if (!aggregate.isGlobal()) {
                outerAggregates.add(new Definition(definition.column(), picked));
                return;
            }
            // With no rows, there is no inner group to pick from.
            Definition outer = Definition.of(definition.column().name(), picked);
            outerAggregates.add(outer);
            defaults.add(new Definition(
                    definition.column(),
                    new Call(
                            Coalesce.INSTANCE,
                            call.type(),
                            List.of(outer.column(), EmptyAggregate.of(call)),
                            Call.NOWHERE)));
        }
    }
}
