package dev.sinter;

/**
 * A key to sort by: an {@link Expression} by itself, which ascends, or what its {@link Expression#desc} and kin give.
 * Only Sinter implements this interface.
 */
public interface SortOrder {}
