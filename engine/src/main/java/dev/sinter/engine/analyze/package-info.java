/** Resolves the names of a syntax tree and checks its types, giving a plan of typed terms. */
package dev.sinter.engine.analyze;
