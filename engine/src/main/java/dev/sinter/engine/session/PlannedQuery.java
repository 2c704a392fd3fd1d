package dev.sinter.engine.session;

import dev.sinter.OperatorStatistics;
import dev.sinter.engine.compile.Meters;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.optimize.cost.Estimator;
import dev.sinter.engine.optimize.cost.TableStatistics;
import dev.sinter.engine.physical.PhysicalPlan;
import dev.sinter.engine.physical.PhysicalPlanner;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.session.run.Profile;
import dev.sinter.engine.settings.Settings;
import dev.sinter.types.StructType;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** The physical plan of a query, and what is expected of its operators. Expecting may read the tables' statistics. */
final class PlannedQuery {
    private final StructType schema;
    private final With optimized;
    private final PhysicalPlanner planner;
    private final PhysicalPlan.WholeRows plan;

    PlannedQuery(With optimized, Settings settings) {
        this.schema = QueryCompiler.resultSchema(optimized);
        this.optimized = optimized;
        this.planner = new PhysicalPlanner(settings);
        this.plan = planner.plan(optimized);
    }

    StructType schema() {
        return schema;
    }

    PhysicalPlan.WholeRows plan() {
        return plan;
    }

    /** Returns the plan as text, for an input of which nothing is known. */
    String explain() {
        return PlanText.<PhysicalPlan>tree(plan, operator -> "", PhysicalPlan::describe, PhysicalPlan::inputs);
    }

    String explain(TableStatistics statistics) {
        ToLongFunction<PhysicalPlan> rows = estimates(statistics);
        return PlanText.<PhysicalPlan>tree(
                plan,
                operator -> "",
                operator -> {
                    long count = rows.applyAsLong(operator);
                    return operator.describe() + "  (~" + Profile.count(count) + (count == 1 ? " row)" : " rows)");
                },
                PhysicalPlan::inputs);
    }

    /** Returns what gives the profile of a run of this plan's code. */
    Function<Run, Profile> profiler(Meters meters, TableStatistics statistics) {
        return profiler(plan, meters, estimates(statistics));
    }

    private static Function<Run, Profile> profiler(
            PhysicalPlan operator, Meters meters, ToLongFunction<PhysicalPlan> estimates) {
        List<Function<Run, Profile>> inputs = operator.inputs().stream()
                .map(input -> profiler(input, meters, estimates))
                .toList();
        String description = operator.describe();
        long estimate = estimates.applyAsLong(operator);
        Meter.Key key = meters.keyOf(operator);
        return run -> {
            Meter meter = run.meter(key);
            return new Profile(
                    description,
                    estimate,
                    meter.rows(),
                    Duration.ofNanos(meter.nanos()),
                    meter.peakBytes(),
                    meter.bytesRead(),
                    meter.bytesSpilled(),
                    inputs.stream()
                            .<OperatorStatistics>map(input -> input.apply(run))
                            .toList());
        };
    }

    private ToLongFunction<PhysicalPlan> estimates(TableStatistics statistics) {
        Estimator estimator = new Estimator(optimized, statistics);
        return operator -> Math.round(estimator.rows(planner.originOf(operator)));
    }
}
