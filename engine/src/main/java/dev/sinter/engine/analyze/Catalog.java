package dev.sinter.engine.analyze;

import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.statement.Origin;
import dev.sinter.engine.statement.RoutineDefinition;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.statement.ViewDefinition;
import dev.sinter.engine.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a statement may refer to, as the analyzer sees it. */
public interface Catalog {
    /** What a name in {@code FROM} stands for. */
    sealed interface Target {
        /** Returns the whole name; none for files that are named by their path. */
        List<String> name();
    }

    /**
     * A new leaf that reads a table.
     *
     * @param hiddenColumns how many of the last columns {@code *} leaves out
     * @param declared what {@code CREATE TABLE} has said of it, if it was made so
     */
    record Source(
            List<String> name,
            LogicalPlan scan,
            int hiddenColumns,
            @Nullable TableDefinition declared) implements Target {}

    /** A view. */
    record View(List<String> name, ViewDefinition definition) implements Target {}

    /** Finds a table, a view or, by a format's name and a path, some files. Throws if there is none. */
    Target relation(List<String> name, boolean withHiddenColumns);

    /**
     * Finds a function by its name in lower case, or throws. The application's own comes first, unless the call is {@code
     * builtIn}.
     */
    FunctionDefinition function(String name, boolean builtIn);

    /** Returns the function in SQL of a name in lower case, if there is one and no other function has that name. */
    @Nullable
    RoutineDefinition routine(String name);

    /** Returns the value of a session variable, if there is one of this name. */
    @Nullable
    Term variable(List<String> name);

    /** Throws unless statements may use the built-in function of this name. */
    void checkAllowed(String function);

    /** Returns the term of the parameter with this name or, if there is none, at this index. */
    Term parameter(@Nullable String name, int index);

    /** Returns the catalog as the body of a view or a function sees it. */
    Catalog from(Origin origin);
}
