package dev.sinter.engine.session;

import dev.sinter.Query;
import dev.sinter.SinterException;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageStream;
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
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles the statements that are not queries. Each gives a few rows of text. */
final class Commands {
    private final Session session;
    private final String text;
    private final StatementCatalog catalog;

    Commands(Session session, String text, StatementCatalog catalog) {
        this.session = session;
        this.text = text;
        this.catalog = catalog;
    }

    Query compile(StatementNode statement) {
        try {
            if (statement instanceof StatementNode.Set set) {
                return set(set);
            } else if (statement instanceof StatementNode.Explain explain) {
                Explanation explanation = new Explanation(new QueryCompiler(session, catalog), explain);
                return answer(session, texts("plan"), run -> List.of(List.of(explanation.text(run))));
            } else if (statement instanceof StatementNode.ShowFunctions show) {
                return column("function", functionNames(show));
            } else if (statement instanceof StatementNode.ShowTables show) {
                return tables(show);
            } else if (statement instanceof StatementNode.DescribeFunction describe) {
                return column("function_desc", describe(describe.name()));
            }
            List<List<String>> columns = new QueryCompiler(session, catalog)
                    .analyze(((StatementNode.Describe) statement).plan()).columns().stream()
                            .map(column ->
                                    Arrays.asList(column.name(), column.type().toDdl(), null))
                            .toList();
            return answer(session, texts("col_name", "data_type", "comment"), run -> columns);
        } catch (SinterException error) {
            throw error.at(statement.position());
        }
    }

    private Query set(StatementNode.Set set) {
        Session after = set.key() == null || set.value() == null ? session : session.with(set.key(), set.value());
        Collection<String> keys = set.key() == null ? after.settings().asMap().keySet() : List.of(set.key());
        List<List<String>> rows =
                keys.stream().map(key -> List.of(key, after.setting(key))).toList();
        return answer(after, texts("key", "value"), run -> rows);
    }

    private List<String> functionNames(StatementNode.ShowFunctions show) {
        FunctionLibrary library = session.engine().functions();
        return library.names().stream()
                .filter(name -> library.userFunctions().containsKey(name) ? show.user() : show.system())
                .filter(matching(show.pattern()))
                .toList();
    }

    private Query tables(StatementNode.ShowTables show) {
        List<List<Object>> rows = session.engine().tables().names().stream()
                .filter(matching(show.pattern()))
                .map(name -> List.<Object>of("", name, true))
                .toList();
        return answer(
                session, StructType.parse("namespace STRING, tableName STRING, isTemporary BOOLEAN"), run -> rows);
    }

    private static Predicate<String> matching(@Nullable String pattern) {
        String regex = Pattern.quote(Objects.requireNonNullElse(pattern, "*").strip())
                .replace("*", "\\E.*\\Q")
                .replace("|", "\\E|\\Q");
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE).asMatchPredicate();
    }

    private List<String> describe(String name) {
        List<String> lines = new ArrayList<>(List.of("Function: " + name));
        catalog.function(name)
                .forms()
                .forEach(form -> lines.add("Usage: " + name + form.signature() + " - " + form.doc()));
        return lines;
    }

    private Query column(String name, List<String> lines) {
        return answer(session, texts(name), run -> lines.stream().map(List::of).toList());
    }

    private static StructType texts(String... names) {
        return StructType.of(Stream.of(names)
                .map(name -> StructField.of(name, DataType.STRING))
                .toList());
    }

    private Query answer(Session successor, StructType schema, Function<Run, List<? extends List<?>>> rows) {
        RowSource source = run -> PageStream.of(List.of(Page.of(rows.apply(run).stream()
                .map(row -> run.memory().encode(schema, row).toBytes())
                .toList())));
        Compiled<RowSource> compiled = new Compiled<>(schema, source, "Command\n", Map.of(), List.of(), false);
        return new BoundQuery(successor, text, compiled, catalog.opened());
    }
}
