/** Rewrites a plan into one that gives the same rows for less work. Each pass walks the plan once. */
package dev.sinter.engine.optimize;
