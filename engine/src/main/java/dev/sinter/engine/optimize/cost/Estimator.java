package dev.sinter.engine.optimize.cost;

import dev.sinter.engine.function.window.Ranking;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Empty;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.KeepOnError;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OneRow;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Recursion;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Estimates the operators of one plan, each once, and of what a pass makes of them. */
public final class Estimator {
    private static final int ELEMENTS_IN_A_COLLECTION = 4;
    private static final double LEVELS_OF_A_RECURSION = 10;

    private final TableStatistics statistics;
    private final Map<Subplan, LogicalPlan> tables = new HashMap<>();
    private final IdentityHashMap<LogicalPlan, Estimate> estimates = new IdentityHashMap<>();

    /** The conditions whose {@link KeepOnError} copies have dropped their rows already. */
    private final Set<Term> copied = new HashSet<>();

    private final Rules rules = new Rules();

    public Estimator(LogicalPlan plan, TableStatistics statistics) {
        this.statistics = statistics;
        Plans.forEachOperator(plan, operator -> {
            if (operator instanceof With with) {
                with.entries().forEach(entry -> tables.put(entry.subplan(), entry.plan()));
            } else if (operator instanceof Recursion recursion) {
                tables.put(recursion.previous(), recursion.anchor());
            }
        });
    }

    public Estimate of(LogicalPlan plan) {
        Estimate estimate = estimates.get(plan);
        if (estimate == null) {
            estimate = plan.accept(rules);
            estimates.put(plan, estimate);
        }
        return estimate;
    }

    public double rows(LogicalPlan plan) {
        return of(plan).rows();
    }

    private List<Term> uncounted(List<Term> conjuncts) {
        List<Term> result = conjuncts.stream()
                .filter(conjunct -> !copied.contains(conjunct))
                .map(KeepOnError::unwrap)
                .toList();
        conjuncts.stream()
                .filter(conjunct -> Terms.asCall(conjunct, KeepOnError.class) != null)
                .forEach(conjunct -> copied.add(KeepOnError.unwrap(conjunct)));
        return result;
    }

    /** Returns rows of some columns, each estimated from its index, and then of those that {@code rest} finds. */
    private static Estimate defining(
            double rows,
            List<Column> columns,
            IntFunction<ColumnEstimate> estimate,
            Function<Column, @Nullable ColumnEstimate> rest) {
        Map<Column, Integer> indexes = new HashMap<>();
        columns.forEach(column -> indexes.put(column, indexes.size()));
        return new Estimate(rows, column -> {
            Integer index = indexes.get(column);
            return index == null ? rest.apply(column) : estimate.apply(index);
        });
    }

    private static Estimate defining(double rows, List<Column> columns, IntFunction<ColumnEstimate> estimate) {
        return defining(rows, columns, estimate, column -> null);
    }

    private static IntFunction<ColumnEstimate> unknown(double rows) {
        ColumnEstimate unknown = ColumnEstimate.unknown(new ColumnEstimate.Origin(Math.max(1, rows)));
        return index -> unknown;
    }

    private Estimate computing(LogicalPlan input, List<Definition> definitions) {
        Estimate rows = of(input);
        return defining(
                rows.rows(),
                Definition.columns(definitions),
                i -> rows.of(definitions.get(i).term()),
                rows::find);
    }

    private final class Rules implements LogicalPlan.Visitor<Estimate> {
        @Override
        public Estimate visit(Scan scan) {
            ColumnEstimate.Origin table =
                    new ColumnEstimate.Origin((double) Math.max(1, statistics.estimatedRows(scan.table())));
            return defining(table.rows, scan.defined(), i -> {
                DataType type = scan.defined().get(i).type();
                return Types.isNested(type)
                        ? ColumnEstimate.unknown(table)
                        : ColumnEstimate.of(statistics.statistics(scan.table(), i), type, table);
            });
        }

        @Override
        public Estimate visit(Range range) {
            ColumnEstimate.Origin numbers = new ColumnEstimate.Origin((double) Math.max(1, range.count()));
            double last = (double) range.start() + (numbers.rows - 1) * (double) range.step();
            return defining(
                    numbers.rows,
                    range.defined(),
                    id -> ColumnEstimate.between(
                            Math.min((double) range.start(), last), Math.max((double) range.start(), last), numbers));
        }

        @Override
        public Estimate visit(OneRow oneRow) {
            return defining(1, List.of(), unknown(1));
        }

        @Override
        public Estimate visit(Empty empty) {
            return defining(0, empty.defined(), unknown(0));
        }

        @Override
        public Estimate visit(CommonTableScan scan) {
            Estimate table = of(Objects.requireNonNull(tables.get(scan.table())));
            return defining(
                    table.rows(), scan.defined(), i -> table.of(scan.sources().get(i)));
        }

        @Override
        public Estimate visit(Filter filter) {
            Estimate input = of(filter.input());
            List<Term> conjuncts = uncounted(filter.conjuncts());
            return filter.input() instanceof Aggregate ? Selectivity.having(input, conjuncts) : input.filter(conjuncts);
        }

        @Override
        public Estimate visit(Compute compute) {
            return computing(compute.input(), compute.definitions());
        }

        @Override
        public Estimate visit(Project project) {
            return computing(project.input(), project.definitions());
        }

        @Override
        public Estimate visit(Generate generate) {
            Estimate input = of(generate.input());
            double rows = input.rows() * Math.max(1, generate.knownLength().orElse(ELEMENTS_IN_A_COLLECTION));
            return defining(rows, generate.generated(), unknown(rows), input::find);
        }

        @Override
        public Estimate visit(Aggregate aggregate) {
            if (aggregate.isGlobal()) {
                return defining(1, aggregate.defined(), unknown(1));
            }
            Estimate input = of(aggregate.input());
            List<Term> keys = Definition.terms(aggregate.keys());
            ColumnEstimate.Origin groups = new ColumnEstimate.Origin(input.distinct(keys));
            return defining(
                    groups.rows,
                    aggregate.defined(),
                    i -> i < keys.size() ? input.of(keys.get(i)).asKeyOf(groups) : ColumnEstimate.unknown(groups));
        }

        @Override
        public Estimate visit(Window window) {
            Estimate input = of(window.input());
            double partitions = input.distinct(window.partition());
            ColumnEstimate.Origin rows = new ColumnEstimate.Origin(input.rows());
            return defining(
                    rows.rows,
                    window.defined(),
                    i -> Ranking.isRowNumber(window.functions().get(i).term())
                            ? ColumnEstimate.between(1, Math.ceil(rows.rows / partitions), rows)
                            : ColumnEstimate.unknown(rows),
                    input::find);
        }

        @Override
        public Estimate visit(Sort sort) {
            Estimate input = of(sort.input());
            return input.withRows(Math.min(input.rows(), (double) sort.wanted()));
        }

        @Override
        public Estimate visit(Limit limit) {
            Estimate input = of(limit.input());
            return input.withRows(Math.min(input.rows() - (double) limit.offset(), (double) limit.count()));
        }

        @Override
        public Estimate visit(Join join) {
            Estimate left = of(join.left());
            Estimate right = of(join.right());
            return JoinEstimates.of(join, left, right, uncounted(join.conjuncts()));
        }

        @Override
        public Estimate visit(DependentJoin join) {
            Estimate left = of(join.left());
            Estimate right = of(join.right());
            double each = join.kind().isMarking() ? 1 : join.kind().givesRight() ? right.rows() : 0.5;
            return new Estimate(left.rows() * each, JoinEstimates.both(left, right));
        }

        @Override
        public Estimate visit(Union union) {
            ColumnEstimate.Origin all = new ColumnEstimate.Origin(
                    union.branches().stream().mapToDouble(Estimator.this::rows).sum());
            // The largest branch stands for all, as the branches mostly hold the same kinds of value.
            Project largest = Collections.max(union.branches(), Comparator.comparingDouble(Estimator.this::rows));
            return defining(all.rows, union.defined(), i -> {
                ColumnEstimate column =
                        of(largest).of(largest.definitions().get(i).column());
                return column.known() && column.distinct() > 1 ? column.asKeyOf(all) : ColumnEstimate.unknown(all);
            });
        }

        @Override
        public Estimate visit(With with) {
            return of(with.body());
        }

        @Override
        public Estimate visit(Recursion recursion) {
            double rows = rows(recursion.anchor()) * LEVELS_OF_A_RECURSION;
            return defining(rows, recursion.defined(), unknown(rows));
        }
    }
}
