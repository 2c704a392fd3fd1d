/**
 * Functions on arrays and maps, lambdas included. Most give a view that picks or rearranges the elements of their
 * arguments, so that nothing is copied until the result is written.
 */
package dev.sinter.engine.function.collection;
