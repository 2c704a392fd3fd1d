/** The states of the aggregates that keep an object for each group, as plain Java that generated code calls. */
package dev.sinter.engine.function.aggregate.state;
