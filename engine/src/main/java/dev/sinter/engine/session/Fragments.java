package dev.sinter.engine.session;

import dev.sinter.engine.compile.Meters;
import dev.sinter.engine.compile.PlanCompiler;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.fragment.FragmentPlan;
import dev.sinter.engine.fragment.PlanBytes;
import dev.sinter.engine.fragment.RelationBinder;
import dev.sinter.engine.fragment.TaskRows;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.optimize.Optimizer;
import dev.sinter.engine.optimize.cost.TableStatistics;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.session.cache.Compiled;
import dev.sinter.engine.session.cache.StatementCache;
import dev.sinter.engine.session.run.DeepStack;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.cluster.SplittableQuery;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.spi.fragment.Fragment;
import dev.sinter.spi.fragment.FragmentCursor;
import dev.sinter.spi.fragment.FragmentHost;
import dev.sinter.spi.fragment.FragmentTask;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Takes fragments through the stages, under a session's settings and with its cache. */
record Fragments(Session session) implements FragmentHost {

    /**
     * A compiled fragment.
     *
     * @param inputs its leaves, by the keys of their scans
     * @param explanation kept, as Spark asks for it several times in every query
     */
    record Program(RowSource rows, Map<String, Relation> inputs, Settings settings, String explanation) {}

    /** The other engine has chosen the plan, and no choice that is left depends on these figures. */
    private enum NoStatistics implements TableStatistics {
        INSTANCE;

        @Override
        public long estimatedRows(String table) {
            return 1_000;
        }

        @Override
        public ColumnStatistics statistics(String table, int column) {
            return ColumnStatistics.UNKNOWN;
        }
    }

    @Override
    public boolean check(Relation plan, List<DataType> parameters, List<DataType> result) {
        return staged(false, folder -> {
            With bound = binder(parameters, folder).bind(plan, RelationBinder.structOf(result));
            return Plans.anyTerm(bound, Term::canFail);
        });
    }

    @Override
    public Fragment compile(Relation plan, List<DataType> parameters, List<DataType> result) {
        FragmentPlan whole = new FragmentPlan(plan, parameters, RelationBinder.structOf(result));
        FragmentRecipe recipe = new FragmentRecipe(
                whole.toBytes(), new TreeMap<>(session.settings().asMap()));
        program(recipe);
        return recipe;
    }

    @Override
    public String explain(Fragment fragment) {
        return program((FragmentRecipe) fragment).explanation();
    }

    @Override
    public FragmentCursor open(Fragment fragment, FragmentTask task) {
        session.engine().runs().checkOpen();
        return new FragmentRun(session.engine(), program((FragmentRecipe) fragment), task);
    }

    @Override
    public SplittableQuery transform(SplittableQuery query, Relation plan, StructType result) {
        return ((FileQuery) query).transform(new FragmentPlan(plan, List.of(), result));
    }

    private Program program(FragmentRecipe recipe) {
        StatementCache cache = session.engine().cache();
        StatementCache.Key<Program> key =
                new StatementCache.Key<>(Program.class, recipe.plan(), recipe.settings(), null, Parameters.NONE.type());
        Supplier<Compiled<Program>> compile =
                () -> new Fragments(QueryRecipe.sessionOf(session, recipe.settings())).compile(recipe.plan());
        return cache.get(key, Parameters.NONE.row(), any -> true, compile).code();
    }

    private Compiled<Program> compile(String bytes) {
        return staged(PlanBytes.mayBeDeep(bytes), folder -> {
            FragmentPlan plan = FragmentPlan.fromBytes(bytes);
            RelationBinder binder = binder(plan.parameters(), folder);
            With bound = binder.bind(plan.root(), plan.result());
            Map<String, Relation> inputs = binder.inputs();
            With optimized = new Optimizer(bound, session.settings(), folder, NoStatistics.INSTANCE)
                    .optimizeInOrder(scan -> inputs.get(scan.table()) instanceof Relation.Files);
            return generate(new PlannedQuery(optimized, session.settings()), inputs, folder);
        });
    }

    private Compiled<Program> generate(PlannedQuery plan, Map<String, Relation> inputs, ConstantFolder folder) {
        Map<String, RowSource> handedOver = new HashMap<>();
        inputs.forEach((key, leaf) -> {
            if (leaf instanceof Relation.Rows rows) {
                handedOver.put(key, new TaskRows(rows.input()));
            }
        });
        return new QueryCompiler(session, session.catalog(null))
                .generate(
                        plan,
                        folder,
                        classes -> new Program(
                                new PlanCompiler(classes, Meters.plain(), handedOver).rows(plan.plan()),
                                inputs,
                                session.settings(),
                                plan.explain()));
    }

    private RelationBinder binder(List<DataType> parameters, ConstantFolder folder) {
        return new RelationBinder(
                new Binder(session.engine().functions(), session.settings(), folder, UnaryOperator.identity()),
                parameters);
    }

    private <T> T staged(boolean deep, Function<ConstantFolder, T> stages) {
        QueryCompiler compiler = new QueryCompiler(session, session.catalog(null));
        return Failures.placed("", () -> DeepStack.call(deep, () -> compiler.cancellable(stages)));
    }
}
