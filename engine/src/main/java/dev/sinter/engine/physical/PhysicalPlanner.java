package dev.sinter.engine.physical;

import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.optimize.InlineColumns;
import dev.sinter.engine.optimize.PruneColumns;
import dev.sinter.engine.physical.PhysicalPlan.WholeRows;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Conjuncts;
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
import dev.sinter.engine.plan.PlanChecker;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Recursion;
import dev.sinter.engine.plan.RuntimeFilter;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Turns an optimized logical plan into a physical one. It goes from the root down and prunes as it goes, so that at
 * each operator that keeps rows it knows what of them the operators above will read.
 */
public final class PhysicalPlanner {
    private final PruneColumns pruner;
    private final boolean optimizes;
    private final Operators operators = new Operators();
    private final IdentityHashMap<PhysicalPlan, LogicalPlan> origins = new IdentityHashMap<>();

    public PhysicalPlanner(Settings settings) {
        this.pruner = new PruneColumns(settings);
        this.optimizes = settings.isOn(Setting.OPTIMIZER);
    }

    /** Returns the checked plan of a statement. */
    public WholeRows plan(With statement) {
        pruner.needWhole(statement.columns());
        WholeRows plan = operators.visit(statement);
        PlanChecker.check(plan, Terms.types(statement.columns()), "physical planning");
        return plan;
    }

    /** Returns the logical operator whose rows a physical one gives. */
    public LogicalPlan originOf(PhysicalPlan operator) {
        return Objects.requireNonNull(origins.get(operator));
    }

    private <P extends PhysicalPlan> P from(LogicalPlan origin, P operator) {
        origins.putIfAbsent(operator, origin);
        return operator;
    }

    private PhysicalPlan stream(LogicalPlan plan) {
        LogicalPlan needed = pruner.skipUnneeded(plan);
        return from(needed, needed.accept(operators));
    }

    /** Plans whole rows. A projection that only picks columns has the operator beneath it write just those. */
    private WholeRows rows(Project project) {
        Project pruned = pruner.visit(project);
        LogicalPlan input = pruner.skipUnneeded(pruned.input());
        List<Term> picked = Definition.terms(pruned.definitions());
        if (input instanceof Limit limit && picked.stream().allMatch(Terms::isAtom)) {
            WholeRows all = rows(pruned.withInput(limit.input()));
            return from(limit, new LimitExec(all, limit.offset(), limit.count()));
        }
        if (input instanceof Sort sort && picked.stream().allMatch(Terms::isAtom)) {
            return from(sort, sort(sort, pruned.definitions()));
        }
        if (input instanceof Union union && picked.equals(pruner.visit(union).defined())) {
            return from(union, union(union, pruned.defined()));
        }
        Project inlined = inline(pruned.withInput(input), List.of(), any -> true);
        List<Slot> slots = slots(inlined);
        return from(project, new ProjectExec(stream(inlined.input()), slots));
    }

    /** Has the terms that are only written computed straight into their rows. */
    private Project inline(Project project, List<Term> others, Predicate<Term> movable) {
        return optimizes && project.input() instanceof Compute
                ? pruner.visit(InlineColumns.into(project, others, movable))
                : project;
    }

    private List<Slot> slots(Project project) {
        return project.definitions().stream()
                .map(definition -> new Slot(definition.column(), definition.term(), pruner.of(definition.column())))
                .toList();
    }

    /** Returns the projection of an input to the columns that are needed so far. */
    private Project needed(LogicalPlan input) {
        List<Column> columns = input.columns().stream()
                .filter(column -> !pruner.of(column).isNothing())
                .toList();
        return new Project(input, Definition.zip(columns, columns));
    }

    /** A row that a top-N turns away is never written, so only what cannot fail may wait until then. */
    private SortExec sort(Sort sort, List<Definition> definitions) {
        List<Term> keys = Sort.Key.terms(sort.keys());
        Project project = new Project(sort.input(), definitions);
        Project inlined = inline(project, keys, term -> !sort.isTopN() || !term.canFail());
        List<Slot> slots = slots(inlined);
        Sort pruned = pruner.visit(sort);
        return new SortExec(stream(inlined.input()), pruned.keys(), slots, sort.wanted());
    }

    private UnionExec union(Union union, List<Column> columns) {
        return new UnionExec(
                pruner.visit(union).branches().stream().map(this::rows).toList(), columns);
    }

    private PhysicalPlan filter(Filter filter, List<PartitionExtreme> extremes) {
        List<Term> conjuncts = pruner.visit(filter).conjuncts();
        PhysicalPlan input = optimizes && filter.input() instanceof Scan scan
                ? from(scan, scan(scan, conjuncts, extremes))
                : stream(filter.input());
        List<Term> tested = conjuncts.stream()
                .filter(conjunct -> !(KeepOnError.unwrap(conjunct) instanceof Call call
                        && call.operation() instanceof RuntimeFilter runtime
                        && !runtime.testsRows()))
                .toList();
        return tested.isEmpty() ? input : new FilterExec(input, tested);
    }

    private ScanExec scan(Scan scan, List<Term> conjuncts, List<PartitionExtreme> extremes) {
        // A row that is skipped would not advance a random function's stream.
        List<Term> usable = conjuncts.stream()
                .takeWhile(Term::isDeterministic)
                .map(KeepOnError::unwrap)
                .distinct()
                .toList();
        Set<Column> partitionColumns = scan.partitioning();
        Predicate<Term> onPartitions = term -> Terms.usesOnly(term, partitionColumns);
        Term partitions =
                partitionColumns.isEmpty() ? Literal.TRUE : Conjuncts.implied(Connective.AND.of(usable), onPartitions);
        ScanFilters filters = new ScanFilters(scan);
        List<Term> skipping = usable.stream()
                .filter(conjunct -> !onPartitions.test(conjunct) && filters.canSkipBy(conjunct))
                .toList();
        return new ScanExec(scan, pruner.needOf(scan), skipping, partitions, extremes);
    }

    private PhysicalPlan inputOf(Aggregate aggregate) {
        List<PartitionExtreme> extremes = optimizes ? PartitionExtreme.of(aggregate) : List.of();
        LogicalPlan input = aggregate.input();
        if (extremes.isEmpty()) {
            return stream(input);
        }
        return from(
                input,
                input instanceof Filter filter ? filter(filter, extremes) : scan((Scan) input, List.of(), extremes));
    }

    private HashJoinExec join(Join join) {
        JoinCondition condition = new JoinCondition(join, optimizes);
        List<Slot> output = slots(needed(join));
        List<Term> residual = condition.residual().stream().map(pruner::read).toList();
        // What only the key needs is not kept a second time.
        List<Slot> stored = slots(needed(join.right()));
        List<Slot> carried = slots(needed(join.left()));
        Term probeKey = pruner.read(condition.leftKey());
        Term buildKey = pruner.read(condition.rightKey());
        List<RuntimeFilter.Source> filters = join.runtimeFilters().stream()
                .map(source -> new RuntimeFilter.Source(source.filter(), pruner.read(source.value())))
                .toList();
        return new HashJoinExec(
                join.kind(),
                new JoinInput(stream(join.left()), probeKey),
                new JoinInput(stream(join.right()), buildKey),
                residual,
                carried,
                stored,
                output,
                join.mark(),
                filters);
    }

    private final class Operators implements LogicalPlan.Visitor<PhysicalPlan> {
        @Override
        public PhysicalPlan visit(Scan scan) {
            return scan(scan, List.of(), List.of());
        }

        @Override
        public PhysicalPlan visit(Range range) {
            return new RangeExec(range);
        }

        @Override
        public PhysicalPlan visit(OneRow oneRow) {
            return new ConstantExec(1, List.of());
        }

        @Override
        public PhysicalPlan visit(Empty empty) {
            return new ConstantExec(0, empty.defined());
        }

        @Override
        public PhysicalPlan visit(CommonTableScan scan) {
            return new CommonTableExec(pruner.visit(scan));
        }

        @Override
        public PhysicalPlan visit(Filter filter) {
            return filter(filter, List.of());
        }

        @Override
        public PhysicalPlan visit(Compute compute) {
            List<Definition> definitions = pruner.visit(compute).definitions();
            return new ComputeExec(stream(compute.input()), definitions);
        }

        @Override
        public PhysicalPlan visit(Project project) {
            return rows(project);
        }

        @Override
        public PhysicalPlan visit(Generate generate) {
            Term collection = pruner.visit(generate).collection();
            return new GenerateExec(stream(generate.input()), generate.generator(), collection, generate.generated());
        }

        @Override
        public PhysicalPlan visit(Aggregate aggregate) {
            Aggregate pruned = pruner.visit(aggregate);
            return new AggregateExec(inputOf(pruned), pruned.keys(), pruned.aggregates(), pruned.operator());
        }

        @Override
        public PhysicalPlan visit(Window window) {
            List<Slot> carried = slots(needed(window.input()));
            Window pruned = pruner.visit(window);
            return new WindowExec(
                    stream(window.input()),
                    pruned.partition(),
                    pruned.order(),
                    pruned.functions(),
                    carried,
                    window.wanted());
        }

        @Override
        public PhysicalPlan visit(Sort sort) {
            return rows(needed(sort));
        }

        @Override
        public PhysicalPlan visit(Limit limit) {
            return rows(needed(limit));
        }

        @Override
        public PhysicalPlan visit(Join join) {
            return join(join);
        }

        @Override
        public PhysicalPlan visit(DependentJoin join) {
            List<Slot> kept = slots(needed(join.right()));
            PhysicalPlan loop = stream(join.right());
            return new NestedLoopExec(join.kind(), stream(join.left()), loop, kept, join.mark());
        }

        @Override
        public PhysicalPlan visit(Union union) {
            return union(union, pruner.visit(union).defined());
        }

        @Override
        public WholeRows visit(With with) {
            pruner.visit(with);
            WholeRows body = rows(with.body());
            if (with.entries().isEmpty()) {
                return body;
            }
            List<Subplan> subplans = new ArrayList<>();
            List<WholeRows> plans = new ArrayList<>();
            for (With.Entry entry : with.entries()) {
                subplans.add(entry.subplan());
                plans.add(rows(entry.plan()));
            }
            return from(with, new WithExec(body, subplans, plans));
        }

        @Override
        public PhysicalPlan visit(Recursion recursion) {
            Recursion pruned = pruner.visit(recursion);
            WholeRows step = visit(pruned.step());
            return new RecursionExec(rows(pruned.anchor()), step, pruned.previous(), pruned.defined(), pruned.bounds());
        }
    }
}
