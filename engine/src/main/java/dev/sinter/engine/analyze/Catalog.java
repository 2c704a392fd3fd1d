package dev.sinter.engine.analyze;

import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.plan.Relation;

/** What a statement may refer to, as the analyzer sees it. Each method throws if it has nothing for the name. */
public interface Catalog {
    /** Returns a new leaf that reads a registered table. */
    Relation table(String name);

    /** Returns a new leaf that reads the files at a path. */
    Relation files(String format, String path);

    /** Finds a function by its name in lower case. */
    FunctionDefinition function(String name);
}
