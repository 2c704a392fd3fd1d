package dev.sinter.it.differential;

/** A name that an expression may use: a column, or a lambda's parameter. */
record Column(String name, Type type) {}
