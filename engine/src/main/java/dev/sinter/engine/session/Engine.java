package dev.sinter.engine.session;

import dev.sinter.engine.catalog.SessionCatalog;
import dev.sinter.engine.compile.ClassCompiler;
import dev.sinter.engine.evaluate.EvaluatorSetup;
import dev.sinter.engine.external.InputRules;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.engine.session.cache.StatementCache;
import dev.sinter.engine.session.run.Runs;
import dev.sinter.engine.settings.Settings;
import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.memory.MemoryProvider;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a {@code Sinter} shares with those derived from it. */
record Engine(
        Backend backend,
        Runs runs,
        SessionCatalog catalog,
        Settings initialSettings,
        FunctionLibrary functions,
        StatementCache cache,
        InputRules inputs,
        EvaluatorSetup.Bounds evaluationBounds,
        ClassCompiler.@Nullable Dump dump) {
    MemoryProvider memory() {
        return runs.memory();
    }

    /** Returns this engine for what a format asks of it: with every built-in function, and none of the user's. */
    Engine forFormats() {
        return new Engine(
                backend,
                runs,
                catalog,
                initialSettings,
                new FunctionLibrary(Map.of(), null),
                new StatementCache(),
                inputs,
                evaluationBounds,
                dump);
    }
}
