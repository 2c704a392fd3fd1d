package dev.sinter.engine.statement;

import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.settings.Settings;

/** The settings, with the current database, and the parameters under which a view or a function was defined, and is read. */
public record Origin(Settings settings, Parameters parameters) {}
