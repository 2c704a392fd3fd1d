package dev.sinter.spi.backend;

import dev.sinter.spi.split.SplitProgram;

/**
 * Translates a split program into class files. It knows nothing of SQL. Backends are found through {@link
 * java.util.ServiceLoader}, and one instance serves any number of threads at once.
 */
public interface Backend {
    /** Returns the lower-case word by which users choose this backend. */
    String name();

    /** Returns the {@link dev.sinter.spi.code.Program#TREE_VERSION} that this backend was written for. */
    int treeVersion();

    /** Returns a class file for each of the program's classes. It defines none of them. */
    CompiledClasses compile(SplitProgram program);
}
