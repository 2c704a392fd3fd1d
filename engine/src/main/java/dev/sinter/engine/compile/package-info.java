/** Cuts a plan into pipelines, fuses each into one loop, and has a backend turn the loops into classes. */
package dev.sinter.engine.compile;
