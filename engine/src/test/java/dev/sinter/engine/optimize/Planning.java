package dev.sinter.engine.optimize;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.engine.analyze.Analyzer;
import dev.sinter.engine.analyze.Catalog;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.optimize.cost.Estimator;
import dev.sinter.engine.optimize.cost.TableStatistics;
import dev.sinter.engine.optimize.rule.Rule;
import dev.sinter.engine.optimize.subquery.ExtractSubqueries;
import dev.sinter.engine.parse.Parser;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.PlanChecker;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.statement.Origin;
import dev.sinter.engine.statement.RoutineDefinition;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;

/** Takes SQL through the analyzer and single passes, over a few tables that exist only as schemas and statistics. */
public final class Planning implements Catalog, TableStatistics {
    private static final Map<String, StructType> SCHEMAS = Map.of(
            "l", StructType.parse("a INT, b INT, d DOUBLE, xs ARRAY<INT>, s STRUCT<x: INT, y: STRING>"),
            "r", StructType.parse("k INT, v INT, f DOUBLE"),
            "t", StructType.parse("m INT, n INT"));
    private static final Map<String, Long> ROWS = Map.of("l", 1_000_000L, "r", 10_000L, "t", 100L);

    private static final FunctionLibrary LIBRARY = new FunctionLibrary(Map.of(), null);

    public final Settings settings = Settings.defaults(Map.of());
    public final ConstantFolder folder = new ConstantFolder(
            ServiceLoader.load(MemoryProvider.class).findFirst().orElseThrow(), new Cancellation());

    /** Returns the analyzed plan. */
    public With analyze(String sql) {
        Binder binder = new Binder(LIBRARY, settings, folder, term -> term);
        return new Analyzer(this, binder).analyzeQuery(((StatementNode.Query) Parser.parseStatement(sql)).plan());
    }

    /** Returns the analyzed plan without its renames, and with its subqueries as joins and subplans. */
    public With plan(String sql) {
        LogicalPlan plan = ExtractSubqueries.apply(analyze(sql), ExtractSubqueries.Uncorrelated.JOIN_FOR_IN);
        return (With) RemoveRenames.apply(InlineCommonTables.usedOnce(plan));
    }

    /** Checks that a pass turns the plan of a statement into the one drawn, which leaves out the topmost projection. */
    public void assertRewrites(String sql, Function<With, LogicalPlan> pass, String expected) {
        assertEquals(expected.strip(), draw(checked(plan(sql), pass)), sql);
    }

    /** As {@link #assertRewrites}, for a rule that is tried once on each operator. */
    public static void assertRule(Rule rule, String sql, String expected) {
        new Planning().assertRewrites(sql, plan -> Rule.topDown(plan, List.of(rule)), expected);
    }

    public static void assertQuiet(Rule rule, String... statements) {
        for (String sql : statements) {
            Plans.forEachOperator(
                    new Planning().plan(sql),
                    operator ->
                            assertEquals(Optional.empty(), rule.apply(operator).map(PlanText::of), sql));
        }
    }

    public void assertUnchanged(String sql, Function<With, LogicalPlan> pass) {
        assertRewrites(sql, pass, draw(plan(sql)));
    }

    public static With checked(With plan, Function<With, LogicalPlan> pass) {
        LogicalPlan result = pass.apply(plan);
        PlanChecker.check(result, Terms.types(plan.columns()), "the pass");
        return (With) result;
    }

    /** Draws a plan without its renames and, unless it computes something, without its topmost projection. */
    public static String draw(With plan) {
        With plain = (With) RemoveRenames.apply(plan);
        boolean picks =
                plain.entries().isEmpty() && plain.body().terms().stream().allMatch(Column.class::isInstance);
        return PlanText.of(picks ? plain.body().input() : plain).strip();
    }

    public static LogicalPlan inlined(LogicalPlan plan) {
        return InlineColumns.apply(plan);
    }

    public Estimator estimator(LogicalPlan plan) {
        return new Estimator(plan, this);
    }

    @Override
    public Source relation(List<String> name, boolean withHiddenColumns) {
        return new Source(name, Scan.of(name.get(0), SCHEMAS.get(name.get(0)), List.of()), 0, null);
    }

    @Override
    public RoutineDefinition routine(String name) {
        return null;
    }

    @Override
    public Term variable(List<String> name) {
        return null;
    }

    @Override
    public Catalog from(Origin origin) {
        return this;
    }

    @Override
    public FunctionDefinition function(String name, boolean builtIn) {
        return LIBRARY.findBuiltIn(name);
    }

    @Override
    public void checkAllowed(String function) {}

    @Override
    public Term parameter(String name, int index) {
        throw new UnsupportedOperationException("these statements have no parameters");
    }

    @Override
    public long estimatedRows(String table) {
        return ROWS.get(table);
    }

    /** The first columns of r and t are keys, to which those of l refer; their second ones have ten values. */
    @Override
    public ColumnStatistics statistics(String table, int column) {
        if (column > 1) {
            return ColumnStatistics.UNKNOWN;
        }
        long values = table.equals("l") ? ROWS.get(column == 0 ? "r" : "t") : column == 0 ? ROWS.get(table) : 10;
        return ColumnStatistics.UNKNOWN.withRange(1, (int) values);
    }
}
