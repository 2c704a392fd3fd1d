package dev.sinter.engine.statement;

/** What {@code CREATE} does if the name is taken. */
public enum Existing {
    FAIL,
    KEEP,
    REPLACE
}
