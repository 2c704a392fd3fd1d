/** Carries out the statements that are not queries. Each is checked when it is compiled, and takes effect when it is run. */
package dev.sinter.engine.command;
