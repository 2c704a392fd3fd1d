/** Estimates how many rows a plan gives. A wrong estimate costs time, and changes no row. */
package dev.sinter.engine.optimize.cost;
