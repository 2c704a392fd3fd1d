package dev.sinter.engine.session;

import dev.sinter.engine.execute.scan.RowWisePipeline;
import dev.sinter.engine.fragment.FragmentPlan;
import dev.sinter.engine.fragment.PlanBytes;
import dev.sinter.engine.fragment.RelationBinder;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.parse.Parser;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.session.cache.Compiled;
import dev.sinter.engine.session.cache.StatementCache;
import dev.sinter.engine.session.run.DeepStack;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.text.TypeParser;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * All that any process needs to compile a row-wise query over files without looking at them.
 *
 * @param schema the columns of the files, as DDL
 * @param statements a chain, in which each knows the rows of the one before as {@code input}
 * @param lastStep the bytes of a {@link FragmentPlan} over the rows of the last statement, if there is one
 */
record QueryRecipe(
        String location,
        String schema,
        List<Integer> partitionColumns,
        Map<String, String> settings,
        List<String> statements,
        @Nullable String lastStep)
        implements Serializable {
    private static final String WHOLE_INPUT = "SELECT * FROM " + Statement.INPUT;

    static QueryRecipe of(String location, Table table, Settings settings) {
        return new QueryRecipe(
                location,
                table.schema().toDdl(),
                List.copyOf(table.partitionColumns()),
                new TreeMap<>(settings.asMap()),
                List.of(),
                null);
    }

    QueryRecipe then(String statement) {
        if (lastStep != null) {
            throw new IllegalStateException("no statement can follow a plan");
        }
        List<String> longer = new ArrayList<>(statements);
        longer.add(statement);
        return new QueryRecipe(location, schema, partitionColumns, settings, List.copyOf(longer), null);
    }

    QueryRecipe then(FragmentPlan plan) {
        if (lastStep != null) {
            throw new IllegalStateException("no plan can follow a plan");
        }
        return new QueryRecipe(location, schema, partitionColumns, settings, statements, plan.toBytes());
    }

    /** Returns the text that the positions of errors refer to. */
    String text() {
        return statements.isEmpty() ? WHOLE_INPUT : String.join("\n", statements);
    }

    /** Returns a session of another's engine that has the recipe's settings, and no parameters. */
    Session sessionOf(Session any) {
        return sessionOf(any, settings);
    }

    static Session sessionOf(Session any, Map<String, String> settings) {
        return new Session(any.engine(), any.settings().startingWith(settings), Parameters.NONE);
    }

    Table open(Session any, Storage storage) {
        return sessionOf(any).open(storage, location);
    }

    LogicalPlan analyze(Session session) {
        return with(session, QueryCompiler::analyzeRowWise);
    }

    String explain(Session session) {
        return with(session, QueryCompiler::explainRowWise);
    }

    Compiled<RowWisePipeline> compile(Session session) {
        StatementCache.Key<RowWisePipeline> key = session.key(RowWisePipeline.class, statement(), null);
        return session.engine()
                .cache()
                .get(key, session.parameters().row(), any -> true, () -> with(session, QueryCompiler::compileRowWise));
    }

    private <T> T with(Session session, BiFunction<QueryCompiler, PlanNode, T> stage) {
        QueryCompiler compiler = new QueryCompiler(
                session,
                new StatementCatalog(session, TypeParser.parseTableSchema(schema), partitionColumns),
                this::withLastStep);
        return statement().parseAnd(compiler, node -> stage.apply(compiler, Statement.queryOf(node)));
    }

    private With withLastStep(With analyzed, Binder binder) {
        if (lastStep == null) {
            return analyzed;
        }
        FragmentPlan plan = FragmentPlan.fromBytes(lastStep);
        With bound = new RelationBinder(binder, List.of())
                .withInput(0, analyzed.body())
                .bind(plan.root(), plan.result());
        return new With(bound.body(), analyzed.entries());
    }

    private Statement statement() {
        String text = text();
        List<Integer> lengths = statements.stream().map(String::length).toList();
        String key = "\0chain " + schema + " " + partitionColumns + " " + lengths + " " + text + lastStep;
        return new Statement(
                key,
                text,
                () -> DeepStack.isNeededFor(text) || (lastStep != null && PlanBytes.mayBeDeep(lastStep)),
                names -> parse());
    }

    private StatementNode parse() {
        PlanNode chain = null;
        int start = 0;
        for (String statement : statements.isEmpty() ? List.of(WHOLE_INPUT) : statements) {
            // The blanks make its positions those that it has in the whole text.
            PlanNode query = Statement.queryOf(Parser.parseStatement(" ".repeat(start) + statement));
            chain = chain == null
                    ? query
                    : new PlanNode.With(
                            List.of(new PlanNode.CommonTable(Statement.INPUT, List.of(), chain, start)), query, start);
            start += statement.length() + 1;
        }
        return new StatementNode.Query(Objects.requireNonNull(chain));
    }
}
