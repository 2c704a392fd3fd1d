package dev.sinter.engine.runtime;

/** Marks a class whose methods go over a slice at most once, so that a loop of calls needs no check for cancellation. */
public interface Brief {}
