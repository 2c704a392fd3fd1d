/** Builds code trees. Nothing here knows of SQL. */
package dev.sinter.engine.emit;
