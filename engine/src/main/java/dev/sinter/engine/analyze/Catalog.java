package dev.sinter.engine.analyze;

import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Term;
import org.jspecify.annotations.Nullable;

/** What a statement may refer to, as the analyzer sees it. Each method throws if it has nothing for the name. */
public interface Catalog {
    /** Returns a new leaf that reads a registered table. */
    Relation table(String name);

    /** Returns a new leaf that reads the files at a path. */
    Relation files(String format, String path);

    /** Finds a function by its name in lower case. */
    FunctionDefinition function(String name);

    /** Throws unless statements may use a function of this name. */
    void checkAllowed(String function);

    /** Returns the term of the parameter with this name or, if there is none, at this index. */
    Term parameter(@Nullable String name, int index);
}
