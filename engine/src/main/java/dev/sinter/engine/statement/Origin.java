package dev.sinter.engine.statement;

import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.settings.Settings;
import java.util.Set;

/**
 * The settings, with the current database, and the parameters under which a view or a function was defined, and is read.
 *
 * @param temporaries the temporary views and functions that it used then, which are the only ones that it sees
 */
public record Origin(Settings settings, Parameters parameters, Set<String> temporaries) {}
