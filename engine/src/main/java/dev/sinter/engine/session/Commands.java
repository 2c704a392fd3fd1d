package dev.sinter.engine.session;

import dev.sinter.Query.Kind;
import dev.sinter.SinterException;
import dev.sinter.engine.execute.Feed;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.internal.syntax.StatementNode;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles the statements that are not queries. Each gives a few rows of text. */
final class Commands {
    private final Session session;

    private final StatementCatalog catalog;

    Commands(Session session, StatementCatalog catalog) {
        this.session = session;

        this.catalog = catalog;
    }

    Binding compile(StatementNode statement) {
        try {
            if (statement instanceof StatementNode.Set set) {
                return set(set);
            } else if (statement instanceof StatementNode.Explain explain) {
                Function<Run, String> text = Explanation.of(new QueryCompiler(session, catalog), explain);
                return answer(Kind.EXPLAIN, session, texts("plan"), run -> List.of(List.of(text.apply(run))));
            } else if (statement instanceof StatementNode.ShowFunctions show) {
                return column(Kind.SHOW_FUNCTIONS, "function", functionNames(show));
            } else if (statement instanceof StatementNode.CreateView view) {
                return change(Kind.CREATE, new FileCommands(session, catalog).createView(view));
            } else if (statement instanceof StatementNode.InsertDirectory insert) {
                return change(Kind.INSERT, new FileCommands(session, catalog).insertDirectory(insert));
            } else if (statement instanceof StatementNode.ShowTables show) {
                return tables(show);
            } else if (statement instanceof StatementNode.DescribeFunction describe) {
                return column(Kind.DESCRIBE_FUNCTION, "function_desc", describe(describe.name()));
            }
            List<List<String>> columns = new QueryCompiler(session, catalog)
                    .analyze(((StatementNode.Describe) statement).plan()).columns().stream()
                            .map(column ->
                                    Arrays.asList(column.name(), column.type().toDdl(), null))
                            .toList();
            return answer(Kind.DESCRIBE, session, texts("col_name", "data_type", "comment"), run -> columns);
        } catch (SinterException error) {
            throw error.at(statement.position());
        }
    }

    private Binding change(Kind kind, Consumer<Run> effect) {
        return answer(kind, session, StructType.of(), run -> {
            effect.accept(run);
            return List.of();
        });
    }

    private Binding set(StatementNode.Set set) {
        Session after = set.key() == null || set.value() == null ? session : session.with(set.key(), set.value());
        Collection<String> keys = set.key() == null ? after.settings().asMap().keySet() : List.of(set.key());
        List<List<String>> rows =
                keys.stream().map(key -> List.of(key, after.setting(key))).toList();
        return answer(Kind.SET, after, texts("key", "value"), run -> rows);
    }

    private List<String> functionNames(StatementNode.ShowFunctions show) {
        FunctionLibrary library = session.engine().functions();
        return library.names().stream()
                .filter(name -> library.userFunctions().containsKey(name) ? show.user() : show.system())
                .filter(matching(show.pattern()))
                .toList();
    }

    private Binding tables(StatementNode.ShowTables show) {
        List<List<Object>> rows = session.engine().tables().names().stream()
                .filter(matching(show.pattern()))
                .map(name -> List.<Object>of("", name, true))
                .toList();
        return answer(
                Kind.SHOW_TABLES,
                session,
                StructType.parse("namespace STRING, tableName STRING, isTemporary BOOLEAN"),
                run -> rows);
    }

    private static Predicate<String> matching(@Nullable String pattern) {
        return new NamePattern(Objects.requireNonNullElse(pattern, "*"));
    }

    private List<String> describe(String name) {
        List<String> lines = new ArrayList<>(List.of("Function: " + name));
        catalog.function(name, false)
                .forms()
                .forEach(form -> lines.add("Usage: " + name + form.signature() + " - " + form.doc()));
        return lines;
    }

    private Binding column(Kind kind, String name, List<String> lines) {
        return answer(
                kind, session, texts(name), run -> lines.stream().map(List::of).toList());
    }

    private static StructType texts(String... names) {
        return StructType.of(Stream.of(names)
                .map(name -> StructField.of(name, DataType.STRING))
                .toList());
    }

    private Binding answer(
            Kind kind, Session successor, StructType schema, Function<Run, List<? extends List<?>>> rows) {
        RowSource source = (agenda, sink) -> {
            Run run = agenda.run();
            Page page = Page.of(rows.apply(run).stream()
                    .map(row -> run.memory().encode(schema, row).toBytes())
                    .toList());
            agenda.feed(new Feed(1, only -> Feed.Morsel.of(page)), sink);
        };
        Compiled<RowSource> compiled = new Compiled<>(schema, source, Map.of(), List.of(), false, 0);
        return new Binding(kind, successor, compiled, catalog.opened());
    }
}
