package dev.sinter.engine.optimize.join;

import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.PartialAggregates;
import dev.sinter.engine.optimize.cost.Estimate;
import dev.sinter.engine.optimize.cost.Estimator;
import dev.sinter.engine.optimize.rule.Rule;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Groups rows before they are joined or repeated for grouping sets, where that leaves far fewer of them (Yan and Larson,
 * "Eager Aggregation and Lazy Aggregation"). The early groups are by all that is used above them.
 *
 * <pre>
 * Aggregate [sum(l.x)] by [r.name]        Aggregate [merge_sum(s)] by [r.name]
 *   Join on [l.k = r.k]                     Join on [k = r.k]
 *     l                                       Aggregate [partial_sum(l.x) AS s] by [l.k AS k]
 *     r                                         l
 *                                             r
 * </pre>
 */
public final class AggregateEarly implements Rule {
    /** Fewer rows are not worth another pipeline, and their doubles keep being added in their order. */
    private static final double MIN_ROWS = 200_000;

    private static final double MIN_ROWS_PER_GROUP = 2.5;

    /** More groups miss the cache about as often as a join does. */
    private static final double MAX_GROUPS = 500_000;

    /** With this many copies of each row to come, grouping first costs little even if it saves nothing. */
    private static final int MANY_COPIES = 3;

    private final Estimator estimator;

    public AggregateEarly(Estimator estimator) {
        this.estimator = estimator;
    }

    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Aggregate aggregate)
                || aggregate.aggregates().isEmpty()
                || !Plans.isDeterministic(aggregate)
                || !aggregate.aggregates().stream().allMatch(each -> PartialAggregates.suits((Call) each.term()))) {
            return Optional.empty();
        }
        Rewrite rewrite = new Rewrite(aggregate);
        return rewrite.beneath(
                        aggregate.input(),
                        Definition.terms(aggregate.aggregates()),
                        Terms.columns(Definition.terms(aggregate.keys())),
                        false)
                .map(rewrite::finish);
    }

    private static List<Term> argumentsOf(List<Term> calls) {
        return calls.stream().flatMap(call -> call.children().stream()).toList();
    }

    private final class Rewrite {
        private final Aggregate aggregate;
        private final List<Definition> partials = new ArrayList<>();

        /** The keys of the early groups, for the columns that they stand for above. */
        private final Map<Column, Column> keys = new LinkedHashMap<>();

        Rewrite(Aggregate aggregate) {
            this.aggregate = aggregate;
        }

        LogicalPlan finish(LogicalPlan input) {
            List<Term> merged = IntStream.range(0, partials.size())
                    .<Term>mapToObj(i -> PartialAggregates.merged(
                            (Call) aggregate.aggregates().get(i).term(),
                            partials.get(i).column()))
                    .toList();
            return new Aggregate(
                    input,
                    Definition.mapTerms(aggregate.keys(), this::renamed),
                    Definition.zip(Definition.columns(aggregate.aggregates()), merged),
                    aggregate.operator());
        }

        private Term renamed(Term term) {
            return Terms.substitute(term, keys);
        }

        /**
         * Returns a plan with early groups as far down as they pay, if they do anywhere.
         *
         * @param used the columns that are used above, other than by the aggregates
         * @param saves whether a join or a generator lies above
         */
        Optional<LogicalPlan> beneath(LogicalPlan plan, List<Term> calls, Set<Column> used, boolean saves) {
            Optional<LogicalPlan> lower =
                    Plans.isDeterministic(plan) ? through(plan, calls, used, saves) : Optional.empty();
            return lower.isPresent() || !saves ? lower : grouped(plan, calls, used, false);
        }

        private Optional<LogicalPlan> through(LogicalPlan plan, List<Term> calls, Set<Column> used, boolean saves) {
            if (plan instanceof Compute compute) {
                List<Definition> kept = compute.definitions().stream()
                        .filter(each -> used.contains(each.column()))
                        .toList();
                List<Term> inlined = Terms.substituteAll(calls, Definition.byColumn(compute.definitions()));
                return beneath(compute.input(), inlined, union(used, Definition.terms(kept)), saves)
                        .map(input -> Compute.of(input, Definition.mapTerms(kept, this::renamed)));
            }
            Set<Column> above = union(used, plan.terms());
            List<Term> arguments = argumentsOf(calls);
            for (int side = 0; side < plan.inputs().size(); side++) {
                if (!passesGroups(plan, side, calls) || !comeFrom(plan, side, arguments)) {
                    continue;
                }
                LogicalPlan input = plan.inputs().get(side);
                Optional<LogicalPlan> early = beneath(input, calls, above, saves || !(plan instanceof Filter));
                if (early.isEmpty()
                        && plan instanceof Generate generate
                        && generate.knownLength().orElse(0) >= MANY_COPIES) {
                    early = grouped(input, calls, above, true);
                }
                if (early.isPresent()) {
                    List<LogicalPlan> inputs = new ArrayList<>(plan.inputs());
                    inputs.set(side, early.get());
                    return Optional.of(plan.withInputs(inputs).mapTerms(this::renamed));
                }
            }
            return Optional.empty();
        }

        /** Returns whether terms over an operator's rows use only one of its inputs. */
        private static boolean comeFrom(LogicalPlan plan, int side, List<Term> terms) {
            if (!Collections.disjoint(Terms.columns(terms), plan.defined())) {
                return false;
            }
            if (!(plan instanceof Join join)) {
                return true;
            }
            JoinSides sides = join.sides();
            return terms.stream().allMatch(side == 0 ? sides::onlyLeft : sides::onlyRight);
        }

        /** A row that an outer join pads has no state, which is right if each aggregate would have ignored it for a null. */
        private static boolean passesGroups(LogicalPlan plan, int side, List<Term> calls) {
            if (!(plan instanceof Join join)) {
                return plan instanceof Filter
                        || (plan instanceof Generate generate
                                && generate.knownLength().isPresent());
            }
            boolean pads = side == 0 ? join.kind().keepsRight() : join.kind().keepsLeft();
            return join.passes(side)
                    && !(side == 1 && join.kind().isMarking())
                    && (!pads
                            || calls.stream()
                                    .allMatch(call -> ((AggregateCall) ((Call) call).operation())
                                            .arguments((Call) call).stream().anyMatch(Column.class::isInstance)));
        }

        private Optional<LogicalPlan> grouped(
                LogicalPlan input, List<Term> calls, Set<Column> used, boolean regardless) {
            if (argumentsOf(calls).stream().anyMatch(Term::canFail) || estimator.rows(input) < MIN_ROWS) {
                return Optional.empty();
            }
            List<Column> columns =
                    input.columns().stream().filter(used::contains).toList();
            // A key stands for all that equal it, and -0.0 equals 0.0.
            if (columns.isEmpty()
                    || columns.stream()
                            .anyMatch(column -> Types.isNested(column.type()) || Types.isFloating(column.type()))
                    || !(regardless || leavesFew(estimator.of(input), columns))) {
                return Optional.empty();
            }
            List<Definition> copies = Definition.copiesOf(columns);
            copies.forEach(copy -> keys.put((Column) copy.term(), copy.column()));
            for (int i = 0; i < calls.size(); i++) {
                partials.add(Definition.of(
                        aggregate.aggregates().get(i).column().name(), PartialAggregates.partial((Call) calls.get(i))));
            }
            return Optional.of(new Aggregate(input, copies, partials, aggregate.operator()));
        }
    }

    private static boolean leavesFew(Estimate rows, List<Column> keys) {
        return rows.distinct(List.copyOf(keys)) <= Math.min(MAX_GROUPS, rows.rows() / MIN_ROWS_PER_GROUP);
    }

    private static Set<Column> union(Set<Column> columns, List<Term> terms) {
        Set<Column> all = Terms.columns(terms);
        all.addAll(columns);
        return all;
    }
}
