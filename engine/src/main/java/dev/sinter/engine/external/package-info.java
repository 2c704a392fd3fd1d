/** Reads a caller's objects in place, and builds results as plain Java values: the lowerings, and what they call. */
package dev.sinter.engine.external;
