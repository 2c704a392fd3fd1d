package dev.sinter.engine.session;

import dev.sinter.engine.compile.ClassCompiler;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.memory.MemoryProvider;
import org.jspecify.annotations.Nullable;

/** All that a {@code Sinter} shares with those derived from it. */
record Engine(
        Backend backend,
        Runs runs,
        Tables tables,
        FunctionLibrary functions,
        StatementCache cache,
        ClassCompiler.@Nullable Dump dump) {
    MemoryProvider memory() {
        return runs.memory();
    }
}
