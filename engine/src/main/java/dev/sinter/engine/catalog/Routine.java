package dev.sinter.engine.catalog;

import dev.sinter.engine.statement.RoutineDefinition;

/** A function in SQL. Its version is equal only to itself. */
public record Routine(ObjectName name, RoutineDefinition definition, Object version) {}
