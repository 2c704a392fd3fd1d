/** The list of all functions, and the search for one by name. */
package dev.sinter.engine.library;
