package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.Node;

/** A tree that the catalog keeps, with the text that it was read from. */
public record Written<N extends Node>(N node, String text) {}
