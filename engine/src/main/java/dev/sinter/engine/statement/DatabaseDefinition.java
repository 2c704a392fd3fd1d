package dev.sinter.engine.statement;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code CREATE DATABASE} says of a database. Without a location, its tables lie in its folder of the warehouse. */
public record DatabaseDefinition(
        @Nullable String comment, @Nullable String location, Map<String, String> properties) {
    public static final DatabaseDefinition PLAIN = new DatabaseDefinition(null, null, Map.of());
}
