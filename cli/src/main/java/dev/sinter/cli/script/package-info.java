/** Runs the statements of a script in turn, and places their errors in it. */
package dev.sinter.cli.script;
