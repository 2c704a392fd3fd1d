package dev.sinter.engine.analyze;

import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a statement may refer to, as the analyzer sees it. Each method throws if it has nothing for the name. */
public interface Catalog {
    /**
     * A new leaf that reads a table.
     *
     * @param qualifier the table's name, if it has one
     * @param hiddenColumns how many of the last columns {@code *} leaves out
     */
    record Source(LogicalPlan scan, @Nullable String qualifier, int hiddenColumns) {}

    /** Finds a registered table or, by a format's name and a path, some files. */
    Source table(List<String> name, boolean withHiddenColumns);

    /** Finds a function by its name in lower case. The user's own comes first, unless the call is {@code builtIn}. */
    FunctionDefinition function(String name, boolean builtIn);

    /** Throws unless statements may use the built-in function of this name. */
    void checkAllowed(String function);

    /** Returns the term of the parameter with this name or, if there is none, at this index. */
    Term parameter(@Nullable String name, int index);
}
