package dev.sinter.engine.session;

import static dev.sinter.ErrorCondition.INVALID_EXPR_TYPE_FOR_QUERY_EXECUTE_IMMEDIATE;
import static dev.sinter.ErrorCondition.NESTED_EXECUTE_IMMEDIATE;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.Query;
import dev.sinter.SinterException;
import dev.sinter.engine.analyze.Analyzer;
import dev.sinter.engine.catalog.SessionCatalog;
import dev.sinter.engine.catalog.StorageErrors;
import dev.sinter.engine.command.Command;
import dev.sinter.engine.command.CommandContext;
import dev.sinter.engine.command.Commands;
import dev.sinter.engine.command.PreparedQuery;
import dev.sinter.engine.execute.Morsel;
import dev.sinter.engine.execute.MorselSource;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.session.cache.Compiled;
import dev.sinter.engine.session.cache.Dependencies;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.engine.statement.VariableStatement;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.text.Tokens;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Compiles the statements that are not queries, and lends them the session. */
final class SessionCommands implements CommandContext {
    private final Session session;
    private final StatementCatalog names;

    SessionCommands(Session session, StatementCatalog names) {
        this.session = session;
        this.names = names;
    }

    Binding compile(StatementNode statement) {
        if (statement instanceof StatementNode.Execute execute) {
            return execute(execute);
        }
        if (statement instanceof StatementNode.Explain explain) {
            Function<Run, String> text = Explanation.of(new QueryCompiler(session, names), explain);
            return bind(Command.giving(Query.Kind.EXPLAIN, "plan", run -> List.of(List.of(text.apply(run)))));
        }
        return bind(Commands.compile(statement, this));
    }

    private Binding bind(Command command) {
        RowSource source = (agenda, sink) -> {
            Run run = agenda.run();
            Page page = Page.of(StorageErrors.named(() -> command.rows().in(run)).stream()
                    .map(row -> run.memory().encode(command.schema(), row).toBytes())
                    .toList());
            agenda.addPipeline(new MorselSource(1, only -> Morsel.of(page)), sink);
        };
        return new Binding(
                command.kind(),
                command.successor() == null ? session : session.under(command.successor()),
                session.parameters(),
                new Compiled<>(command.schema(), source, Map.of(), Dependencies.NONE, false, 0),
                names.tables().opened(),
                names.dependencies(),
                command.warnings());
    }

    private Binding execute(StatementNode.Execute execute) {
        QueryCompiler compiler = new QueryCompiler(session, names);
        String text = compiler.constantText(execute.text(), INVALID_EXPR_TYPE_FOR_QUERY_EXECUTE_IMMEDIATE);
        Session inner = new Session(
                session.engine(), session.settings(), compiler.analyze(analyzer -> argumentsOf(execute, analyzer)));
        try {
            StatementCatalog catalog = inner.catalog(null);
            Binding binding = Statement.ofSql(text, session.settings())
                    .parseAnd(new QueryCompiler(inner, catalog), node -> {
                        if (node instanceof StatementNode.Execute) {
                            throw new SinterException(
                                    NESTED_EXECUTE_IMMEDIATE,
                                    "EXECUTE IMMEDIATE cannot run another. Give it the statement itself.");
                        }
                        return inner.bind(
                                execute.into().isEmpty()
                                        ? node
                                        : new VariableStatement.Assign(execute.into(), Statement.queryOf(node)),
                                catalog);
                    });
            return binding.within(session.under(binding.successor().settings()), names.dependencies());
        } catch (SinterException error) {
            throw new SinterException(error.condition(), "In '" + Tokens.excerpt(text) + "': " + error.problem(), error)
                    .at(execute.text().position());
        }
    }

    private static Parameters argumentsOf(StatementNode.Execute execute, Analyzer analyzer) {
        List<String> labels = new ArrayList<>();
        List<Term> values = new ArrayList<>();
        int index = 0;
        for (ExpressionNode argument : execute.arguments()) {
            Term value = analyzer.analyzeConstant(argument);
            if (!value.isConstant()) {
                throw new SinterException(
                                UNSUPPORTED_FEATURE, "USING takes constants. Put " + value + " in a variable.")
                        .at(argument.position());
            }
            labels.add(Parameters.nameOf(null, index++));
            values.add(value);
            String name = argument instanceof ExpressionNode.Alias alias
                    ? alias.names().get(0)
                    : argument instanceof ExpressionNode.Name plain
                            ? plain.parts().get(plain.parts().size() - 1)
                            : null;
            if (name != null) {
                labels.add(Parameters.nameOf(name, -1));
                values.add(value);
            }
        }
        Literal row = analyzer.binder().folder().fold(MakeStruct.of(labels, values));
        return new Parameters((StructType) row.type(), (Slice) row.value());
    }

    @Override
    public Settings settings() {
        return session.settings();
    }

    @Override
    public Settings initialSettings() {
        return session.engine().initialSettings();
    }

    @Override
    public Parameters parameters() {
        return session.parameters();
    }

    @Override
    public SessionCatalog catalog() {
        return session.engine().catalog();
    }

    @Override
    public FunctionLibrary functions() {
        return session.engine().functions();
    }

    @Override
    public FunctionDefinition function(String name) {
        return names.names().function(name, false);
    }

    @Override
    public <T> Resolved<T> resolve(Function<Analyzer, T> analysis) {
        StatementCatalog own = session.catalog(null);
        return own.usedBy(new QueryCompiler(session, own).analyze(analysis));
    }

    @Override
    public PreparedQuery prepare(Function<Analyzer, With> analysis) {
        Compiled<RowSource> query = new QueryCompiler(session, names).compile(analysis);
        return new CommandQuery(session, query, names.usedBy(query).relations());
    }
}
