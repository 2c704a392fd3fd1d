package dev.sinter.engine.optimize;

import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.optimize.cost.Estimator;
import dev.sinter.engine.optimize.cost.TableStatistics;
import dev.sinter.engine.optimize.join.AddRuntimeFilters;
import dev.sinter.engine.optimize.join.AggregateEarly;
import dev.sinter.engine.optimize.join.ChooseBuildSide;
import dev.sinter.engine.optimize.join.FindTopKeysFirst;
import dev.sinter.engine.optimize.join.ReorderJoins;
import dev.sinter.engine.optimize.rule.FactorDisjunctions;
import dev.sinter.engine.optimize.rule.InferNotEmpty;
import dev.sinter.engine.optimize.rule.InferNotNull;
import dev.sinter.engine.optimize.rule.InferPredicates;
import dev.sinter.engine.optimize.rule.LiftConstantKeys;
import dev.sinter.engine.optimize.rule.LiftRecursionRowLimit;
import dev.sinter.engine.optimize.rule.MergeConstantRows;
import dev.sinter.engine.optimize.rule.MergeFilters;
import dev.sinter.engine.optimize.rule.PropagateEmpty;
import dev.sinter.engine.optimize.rule.PushFilterIntoJoin;
import dev.sinter.engine.optimize.rule.PushFilterThroughAggregate;
import dev.sinter.engine.optimize.rule.PushFilterThroughCompute;
import dev.sinter.engine.optimize.rule.PushFilterThroughDependentJoin;
import dev.sinter.engine.optimize.rule.PushFilterThroughGenerate;
import dev.sinter.engine.optimize.rule.PushFilterThroughSort;
import dev.sinter.engine.optimize.rule.PushFilterThroughUnion;
import dev.sinter.engine.optimize.rule.PushFilterThroughWindow;
import dev.sinter.engine.optimize.rule.PushJoinCondition;
import dev.sinter.engine.optimize.rule.PushLimitIntoSort;
import dev.sinter.engine.optimize.rule.PushRowNumberLimitIntoWindow;
import dev.sinter.engine.optimize.rule.PushSemiJoinThroughGenerate;
import dev.sinter.engine.optimize.rule.RemoveDistinctBelowDistinct;
import dev.sinter.engine.optimize.rule.RemoveRedundantDistinct;
import dev.sinter.engine.optimize.rule.Rule;
import dev.sinter.engine.optimize.rule.SemiJoinToInnerJoin;
import dev.sinter.engine.optimize.rule.SimplifyDependentJoin;
import dev.sinter.engine.optimize.rule.SimplifyOuterJoin;
import dev.sinter.engine.optimize.rule.SplitDistinctAggregates;
import dev.sinter.engine.optimize.subquery.Decorrelate;
import dev.sinter.engine.optimize.subquery.ExtractLookups;
import dev.sinter.engine.optimize.subquery.ExtractSubqueries;
import dev.sinter.engine.optimize.subquery.ExtractSubqueries.Uncorrelated;
import dev.sinter.engine.optimize.subquery.ResolveNegatedIn;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.PlanChecker;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.RowWise;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** Runs the passes in their order. A statement skips those for kinds of operator that it does not have. */
public final class Optimizer {
    /** Tests run with assertions, and so check the plan after every pass. Otherwise only the final one is checked. */
    private static final boolean CHECKS_EVERY_PASS = Optimizer.class.desiredAssertionStatus();

    private final Settings settings;
    private final boolean enabled;
    private final ConstantFolder folder;
    private final TableStatistics statistics;
    private final SimplifyTerms simplifyTerms;
    private final List<DataType> types;
    private With plan;

    public Optimizer(With analyzed, Settings settings, ConstantFolder folder, TableStatistics statistics) {
        this.plan = analyzed;
        this.types = Terms.types(analyzed.columns());
        this.settings = settings;
        this.enabled = settings.isOn(Setting.OPTIMIZER);
        this.folder = folder;
        this.statistics = statistics;
        this.simplifyTerms = new SimplifyTerms(folder);
        check("analysis");
    }

    /** Returns a plan without subqueries that gives the same rows. */
    public With optimize() {
        extractSubqueries(enabled ? Uncorrelated.JOIN_FOR_IN : Uncorrelated.SUBPLAN);
        decorrelate();
        liftConstantKeys();
        if (enabled) {
            dropEmpty();
            dropDistinct();
            placeCommonTables();
            orderJoins();
            aggregateEarly();
            chooseJoinSides();
            splitDistinct();
            finish();
            findTopKeysFirst();
        }
        return plan;
    }

    /** As {@link #optimize}, for a statement that must be {@link RowWise}. It keeps its scan even if no row passes. */
    public With optimizeRowWise() {
        extractSubqueries(Uncorrelated.SUBPLAN);
        return finishRowWise();
    }

    /** A row-wise plan, and the queries of the tables that it looks values up in, which are yet to be optimized. */
    public record WithLookups(With plan, List<With> tables) {}

    /** As {@link #optimizeRowWise}, for a statement that may read other tables than its input. */
    public WithLookups optimizeTransform(String input) {
        extractSubqueries(Uncorrelated.DEPENDENT_JOIN);
        List<With> tables = List.of();
        if (has(Join.class) || has(DependentJoin.class)) {
            prune();
            ExtractLookups lookups = new ExtractLookups(input, needsOf(plan));
            run("ExtractLookups", lookups::apply);
            tables = lookups.tables();
        }
        RowWise.checkReads(plan, input);
        return new WithLookups(finishRowWise(), tables);
    }

    private With finishRowWise() {
        decorrelate();
        RowWise.check(plan);
        if (enabled) {
            finish();
        }
        return plan;
    }

    /**
     * As {@link #optimize}, for a plan without subqueries whose joins another engine has arranged.
     *
     * @param canSkip whether a scan is of files, which can skip by the values of a join's build side
     */
    public With optimizeInOrder(Predicate<Scan> canSkip) {
        if (enabled) {
            simplify();
            if (has(Join.class)) {
                addRuntimeFilters(new AddRuntimeFilters(new Estimator(plan, statistics), canSkip, true));
            }
            finish();
        }
        return plan;
    }

    private void extractSubqueries(Uncorrelated uncorrelated) {
        boolean hasSubqueries = Plans.anyTerm(plan, term -> Terms.find(term, Subquery.class) != null);
        if (hasSubqueries) {
            run("InlineCommonTables", InlineCommonTables::usedOnce);
            run("ResolveNegatedIn", plan -> ResolveNegatedIn.apply(plan, folder));
            run("ExtractSubqueries", plan -> ExtractSubqueries.apply(plan, uncorrelated));
        }
        run("InlineCommonTables", InlineCommonTables::usedOnce);
        rewrite("SimplifyDependentJoin", Rule::bottomUp, new SimplifyDependentJoin());
        rewrite("LiftRecursionRowLimit", Rule::topDown, new LiftRecursionRowLimit());
        if (enabled && has(Generate.class)) {
            rewrite("InferNotEmpty", Rule::bottomUp, new InferNotEmpty());
        }
        // A window that nothing uses would hold filters up.
        if (enabled && has(Window.class) && has(Filter.class)) {
            prune();
        }
        simplify();
    }

    /** Filters have moved first, so that a subquery is worked out for only the outer rows that are left. */
    private void decorrelate() {
        if (has(DependentJoin.class)) {
            prune();
            run("Decorrelate", plan -> Decorrelate.apply(plan, folder, this::needsOf));
            simplify();
        }
    }

    private Function<Column, Need> needsOf(LogicalPlan root) {
        PruneColumns pruner = new PruneColumns(settings);
        pruner.apply(root);
        return pruner::of;
    }

    private void simplify() {
        if (!enabled) {
            return;
        }
        run("RemoveRenames", RemoveRenames::apply);
        if (has(Filter.class) || has(Join.class)) {
            run("SimplifyTerms", simplifyTerms::apply);
            run("PushDownFilters", Optimizer::pushDownFilters);
            run("RemoveRenames", RemoveRenames::apply);
            run("SimplifyTerms", simplifyTerms::apply);
        }
    }

    private static LogicalPlan pushDownFilters(LogicalPlan plan) {
        return Rule.topDown(
                plan,
                List.of(
                        new MergeFilters(),
                        new FactorDisjunctions(),
                        new PushFilterThroughCompute(),
                        new PushFilterThroughGenerate(),
                        new PushFilterThroughAggregate(),
                        new PushFilterThroughWindow(),
                        new PushFilterThroughSort(),
                        new PushFilterThroughUnion(),
                        new PushFilterThroughDependentJoin(),
                        new SimplifyOuterJoin(),
                        new PushFilterIntoJoin(),
                        new PushJoinCondition(),
                        new InferPredicates(),
                        new InferNotNull()));
    }

    private void dropEmpty() {
        rewrite("PropagateEmpty", Rule::bottomUp, new PropagateEmpty());
    }

    private void liftConstantKeys() {
        if (has(Aggregate.class)) {
            rewrite("LiftConstantKeys", Rule::bottomUp, new LiftConstantKeys(folder));
        }
    }

    private void dropDistinct() {
        if (rewrite(
                "RemoveDistinct", Rule::bottomUp, new RemoveDistinctBelowDistinct(), new RemoveRedundantDistinct())) {
            simplify();
        }
    }

    private void placeCommonTables() {
        if (has(CommonTableScan.class)) {
            run("InlineCommonTables", plan -> InlineCommonTables.byCost(plan, new Estimator(plan, statistics)));
            simplify();
            run(
                    "PushFiltersIntoCommonTables",
                    plan -> PushFiltersIntoCommonTables.apply(plan, Optimizer::pushDownFilters));
            simplify();
            dropEmpty();
        }
    }

    private void orderJoins() {
        if (has(Join.class)) {
            rewrite("PushSemiJoinThroughGenerate", Rule::bottomUp, new PushSemiJoinThroughGenerate());
            rewrite("SemiJoinToInnerJoin", Rule::bottomUp, new SemiJoinToInnerJoin());
            run(
                    "ReorderJoins",
                    plan -> ReorderJoins.apply(plan, new Estimator(plan, statistics), folder.cancellation()));
        }
    }

    private void aggregateEarly() {
        if (has(Aggregate.class) && (has(Join.class) || has(Generate.class))) {
            rewrite("AggregateEarly", Rule::bottomUp, new AggregateEarly(new Estimator(plan, statistics)));
        }
    }

    private void chooseJoinSides() {
        if (!has(Join.class)) {
            return;
        }
        Estimator estimator = new Estimator(plan, statistics);
        rewrite("ChooseBuildSide", Rule::topDown, new ChooseBuildSide(estimator));
        addRuntimeFilters(new AddRuntimeFilters(estimator));
    }

    private void addRuntimeFilters(AddRuntimeFilters rule) {
        if (rewrite("AddRuntimeFilters", Rule::topDown, rule)) {
            run("PushDownFilters", Optimizer::pushDownFilters);
        }
    }

    private void splitDistinct() {
        if (has(Aggregate.class)) {
            prune();
            rewrite("SplitDistinctAggregates", Rule::bottomUp, new SplitDistinctAggregates());
        }
    }

    private void finish() {
        prune();
        run("InlineColumns", InlineColumns::apply);
        run("SimplifyTerms", simplifyTerms::apply);
        // A column may have lost its last use just now, and must not raise an error then.
        if (Plans.anyOperator(plan, operator -> operator instanceof Compute && Plans.canFail(operator))) {
            prune();
        }
        rewrite("TopN", Rule::topDown, new PushLimitIntoSort(), new PushRowNumberLimitIntoWindow());
        rewrite("MergeConstantRows", Rule::topDown, new MergeConstantRows(folder));
        run("InlineCommonTables", InlineCommonTables::usedOnce);
    }

    private void findTopKeysFirst() {
        With whole = plan;
        if (Plans.anyOperator(whole, operator -> operator instanceof Sort sort && sort.isTopN())) {
            rewrite(
                    "FindTopKeysFirst",
                    Rule::bottomUp,
                    new FindTopKeysFirst(new Estimator(whole, statistics), () -> needsOf(whole)));
        }
    }

    private void prune() {
        run("PruneColumns", plan -> new PruneColumns(settings).apply(plan));
    }

    private boolean has(Class<? extends LogicalPlan> kind) {
        return Plans.anyOperator(plan, kind::isInstance);
    }

    /** Applies rules in some order of the operators, and returns whether any had something to do. */
    @SuppressWarnings("ReferenceEquality")
    private boolean rewrite(String name, BiFunction<LogicalPlan, List<Rule>, LogicalPlan> traversal, Rule... rules) {
        With before = plan;
        run(name, all -> traversal.apply(all, List.of(rules)));
        return plan != before;
    }

    private void run(String name, Function<With, LogicalPlan> pass) {
        folder.cancellation().check();
        plan = (With) pass.apply(plan);
        check(name);
    }

    private void check(String pass) {
        if (CHECKS_EVERY_PASS) {
            PlanChecker.check(plan, types, pass);
        }
    }
}
