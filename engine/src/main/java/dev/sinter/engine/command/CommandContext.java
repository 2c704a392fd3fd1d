package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.INVALID_TEMP_OBJ_REFERENCE;

import dev.sinter.SinterException;
import dev.sinter.engine.analyze.Analyzer;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.SessionCatalog;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.Origin;
import dev.sinter.engine.term.Column;
import dev.sinter.internal.syntax.PlanNode;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the session lends a command. */
public interface CommandContext {
    Settings settings();

    /** Returns the settings that the builder gave. */
    Settings initialSettings();

    Parameters parameters();

    SessionCatalog catalog();

    FunctionLibrary functions();

    /** Finds a function that is not in SQL, or throws. */
    FunctionDefinition function(String name);

    /** Resolves something, and generates no code. */
    <T> Resolved<T> resolve(Function<Analyzer, T> analysis);

    /** Compiles a query for the command to run. */
    PreparedQuery prepare(Function<Analyzer, With> analysis);

    /** Returns the columns that a query gives. */
    default List<ColumnDefinition> columnsOf(PlanNode query) {
        With plan = resolve(analyzer -> analyzer.analyzeQuery(query)).result();
        return ColumnDefinition.allOf(Column.structOf(plan.columns()));
    }

    /** Returns where a view or a function that is defined now comes from. */
    default Origin origin(Resolved<?> body) {
        return new Origin(
                settings(),
                parameters(),
                Stream.concat(body.relations().stream(), body.routines().stream())
                        .filter(ObjectName::isTemporary)
                        .map(ObjectName::toString)
                        .collect(Collectors.toUnmodifiableSet()));
    }

    /**
     * The result of an analysis, and what it has used, through views and functions too.
     *
     * @param temporary the name of a temporary view, function or variable among those, if there is one
     */
    record Resolved<T>(
            T result,
            Set<ObjectName> relations,
            Set<ObjectName> routines,
            @Nullable ObjectName temporary) {
        /** Throws if what is being defined would outlast something that it uses, in Spark. */
        void checkUsableBy(ObjectName defined) {
            if (temporary != null && !defined.isTemporary()) {
                throw new SinterException(
                        INVALID_TEMP_OBJ_REFERENCE,
                        "`" + defined + "` is not temporary, so it cannot use `" + temporary
                                + "`, which is. Write CREATE TEMP.");
            }
        }
    }
}
